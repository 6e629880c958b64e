/** A table in Paratext's .vrs format. A verse is written `GEN 1:1`, and verse 0 is a Psalm's title. */
export interface Versification {
  /** By book, the last verse of each chapter. */
  readonly lengths: ReadonlyMap<string, readonly number[]>;
  /** From a verse to those of the Hebrew or Greek that have its words, where the table says so. */
  readonly originals: ReadonlyMap<string, readonly string[]>;
}

export function readVersification(text: string): Versification {
  const lengths = new Map<string, number[]>();
  const originals = new Map<string, string[]>();
  for (const line of text.split('\n').map((each) => each.replace(/#.*/, '').trim())) {
    const [own = [], original] = line.split('=').map(versesIn);
    if (original) {
      // Where one side is the shorter, its last verse takes in the rest of the other.
      for (let index = 0; index < Math.max(own.length, original.length); index++) {
        const [from, to] = [own[index] ?? own.at(-1), original[index] ?? original.at(-1)];
        if (from && to) originals.set(from, [...(originals.get(from) ?? []), to]);
      }
    } else if (/^\w{3} /.test(line)) {
      const book = lengths.get(line.slice(0, 3)) ?? [];
      for (const [, chapter, last] of line.matchAll(/(\d+):(\d+)/g)) book[Number(chapter) - 1] = Number(last);
      lengths.set(line.slice(0, 3), book);
    }
  }
  return { lengths, originals };
}

function versesIn(range: string): string[] {
  const [, chapter, first, last = first] = /(\w{3} \d+):(\d+)(?:-(\d+))?/.exec(range) ?? [];
  return Array.from({ length: Number(last) - Number(first) + 1 }, (_, index) => `${chapter}:${Number(first) + index}`);
}
