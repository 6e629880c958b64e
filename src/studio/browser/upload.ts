import type { Reply } from '../protocol.js';
import { overLimit, UPLOAD_TYPE, type UploadLimit } from '../uploads.js';
import { UNREACHABLE } from './live.js';

const UNREADABLE = {
  code: 'unreadable',
  message: 'This is a folder, or a file that cannot be read.',
  hint: 'Choose one file that is on this computer.',
};

/** Sends a file to an `UPLOAD` route. Like `ask`, it never rejects. */
export async function upload<Answer extends Reply>(address: string, file: Blob, limit: UploadLimit): Promise<Answer> {
  const refused = (problem: Reply['problems'][number]): Answer =>
    ({ ok: false, problems: [problem] }) as Reply as Answer;
  // A browser shows no reply that comes while it is still sending, so the server's own refusal would be lost.
  if (file.size > limit.bytes) return refused(overLimit(limit));
  const body = await file.arrayBuffer().catch(() => undefined);
  if (!body) return refused(UNREADABLE);
  try {
    return await (await fetch(address, { method: 'POST', headers: { 'Content-Type': UPLOAD_TYPE }, body })).json();
  } catch {
    return UNREACHABLE as Answer;
  }
}
