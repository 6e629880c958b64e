import { createHash } from 'node:crypto';

/** A short name for some content: equal content, equal name. */
export function fingerprint(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex').slice(0, 20);
}
