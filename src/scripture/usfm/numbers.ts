/** What follows a `\v`: `16`, `03-04`, `2-6a`, `6b-11` or `1,2`. */
export interface VerseNumber {
  readonly verse: number;
  readonly through: number;
  /** Those of its verses that it holds only a part of, such as `6a`. */
  readonly segments: readonly string[];
}

const ONE = String.raw`0*\d{1,3}[a-z]?`;
// Right-to-left texts put a direction mark before the hyphen.
const JOINT = String.raw`\p{Cf}?(?: ?[-–] ?|,)\p{Cf}?`;
const NUMBERS = new RegExp(String.raw`^\s{0,99}(${ONE}(?:${JOINT}${ONE}){0,9})\p{Cf}?(?![a-z\d,:.-])`, 'u');

/** The number that a text begins with, and the words after it. */
export function readNumber(text: string): (VerseNumber & { readonly rest: string }) | undefined {
  const [whole, typed = ''] = NUMBERS.exec(text) ?? [];
  if (!whole) return undefined;
  const parts = Array.from(typed.matchAll(/(,?)\p{Cf}?(\d+)([a-z]?)/gu), ([, comma, digits, letter]) => ({
    number: Number(digits),
    isListed: comma === ',',
    letter,
  }));
  const isOneRun = parts.every(({ number, isListed }, index) => {
    const step = number - (parts[index - 1]?.number ?? number);
    return step >= 0 && (!isListed || step <= 1);
  });
  if (!isOneRun) return undefined;
  return {
    verse: parts[0]?.number ?? 0,
    through: parts.at(-1)?.number ?? 0,
    segments: parts.flatMap(({ number, letter }) => (letter ? `${number}${letter}` : [])),
    rest: text.slice(whole.length).trimStart(),
  };
}
