// An excerpt may begin or end a quotation whose other end it leaves out.

interface Stretch {
  readonly start: number;
  readonly end: number;
}

/** A mark at the very start that nothing after it closes. Before a Latin letter, ’ is an apostrophe. */
const LONE_OPENING = /^(?:“(?!.*[”“])|„(?!.*[”“])|‘(?!.*’(?!\p{Script=Latin}))|«(?!.*»))\s*/su;

/** Each closing mark, with what may open it. After a letter, ’ may be an apostrophe, as in Jesus’. */
const CLOSINGS: readonly (readonly [closing: RegExp, opening: RegExp])[] = [
  [/\s?”$/u, /[“„”]/u],
  [/\s?“$/u, /„/u],
  [/(?<=\p{P})\s?’$/u, /[‘‚]/u],
  [/\s?»$/u, /«/u],
];

/** Narrows a stretch of `text` until no quotation mark at either end lacks its partner. */
export function withoutLoneMarks(text: string, { start, end }: Stretch): Stretch {
  const words = text.slice(start, end);
  const opened = LONE_OPENING.exec(words);
  if (opened) return withoutLoneMarks(text, { start: start + opened[0].length, end });
  for (const [closing, opening] of CLOSINGS) {
    const at = words.search(closing);
    if (at > 0 && !opening.test(words.slice(0, at))) return withoutLoneMarks(text, { start, end: start + at });
  }
  return { start, end };
}
