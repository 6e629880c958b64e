import type { Reply } from '../protocol.js';

export const UNREACHABLE: Reply = {
  ok: false,
  problems: [
    {
      code: 'unreachable',
      message: 'The studio has stopped.',
      hint: 'Start it again with `versedeck studio`, then try once more.',
    },
  ],
};

export function addressOf(deck: string, route: string, query: Readonly<Record<string, string>> = {}): string {
  return `/decks/${encodeURIComponent(deck)}/${route}?${new URLSearchParams(query)}`;
}

/** Never rejects: a failure is a reply with problems. With a body, it is a POST. */
export async function ask<Answer extends Reply>(address: string, body?: object): Promise<Answer> {
  const post = { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(body) };
  try {
    return await (await fetch(address, body && post)).json();
  } catch {
    return UNREACHABLE as Answer;
  }
}
