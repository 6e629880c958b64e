import { hash } from 'node:crypto';

/** A short name for some content: equal content, equal name. */
export function fingerprint(content: string | Uint8Array): string {
  return hash('sha256', content).slice(0, 20);
}
