// The limit on a file that is handed to the studio, which the page and the server both hold to.
import type { Problem } from '../core/problem.js';

export interface UploadLimit {
  /** As a sentence begins: `A picture`. */
  readonly what: string;
  readonly bytes: number;
}

/** No form on another site can send this type. */
export const UPLOAD_TYPE = 'application/octet-stream';

export function limitInWords({ bytes }: UploadLimit): string {
  return `${bytes / 1024 / 1024} MB`;
}

export function overLimit(limit: UploadLimit): Problem {
  const message = `This file is too large. ${limit.what} can be at most ${limitInWords(limit)}.`;
  return { code: 'request-too-large', message, hint: 'Choose a smaller one.' };
}
