import { refusal } from '../../core/error.js';
import type { Problem } from '../../core/problem.js';
import {
  formatReference,
  isChapters,
  type Parsed,
  type Passage,
  parseReference,
  type TypedPassage,
  toOsis,
} from '../../rules/references.js';
import { excerpt } from '../../scripture/excerpt.js';
import { isUnmoved } from '../../scripture/numbering/carry.js';
import { type Reading, renumbered, tagged } from '../../scripture/numbering/reading.js';
import { textOf } from '../../scripture/spans.js';
import { tidyTyped, withLineBreaks } from '../../scripture/typed-lines.js';
import type { LoadedDeck } from '../load.js';
import { asTyped, placeIn, stemIn, versesIn, wrongTag } from '../numbering.js';
import { cleaningNote, withoutPasted, wordingWithGaps } from '../pasted-text.js';
import { type Placing, placerOf } from '../readings.js';
import type { Bible } from '../translation.js';

/** In full and in English, which every translation understands. */
export function spelt(passage: Passage): string {
  return formatReference(passage).replaceAll('–', '-');
}

/** Reads references as one deck does. Each is parsed once, however often the cards are searched. */
export class References {
  readonly bible: Bible | undefined;

  constructor({ bible }: Pick<LoadedDeck, 'bible'>) {
    this.bible = bible;
  }

  parse(ref: string): Parsed<TypedPassage> {
    if (!this.bible) return parseReference(ref);
    const placing = placerOf(this.bible)(ref);
    return placing.ok ? { ok: true, value: placing.value.typed } : placing;
  }

  placingOf(ref: unknown): Placing | undefined {
    const placing = this.bible && typeof ref === 'string' ? placerOf(this.bible)(ref) : undefined;
    return placing?.ok ? placing.value : undefined;
  }

  /** In the numbers that were typed. */
  passageOf(ref: unknown): TypedPassage | undefined {
    const parsed = typeof ref === 'string' ? this.parse(ref) : undefined;
    return parsed?.ok ? parsed.value : undefined;
  }

  /** In the translation's numbers, as its card has it. */
  placed(ref: unknown): Passage | undefined {
    return this.placingOf(ref)?.placed.passage ?? this.passageOf(ref);
  }

  osisOf(ref: unknown): string | undefined {
    const passage = this.placed(ref);
    return passage && this.osisAsPrinted(passage);
  }

  stemOf(ref: unknown): string | undefined {
    if (this.bible) return this.placingOf(ref)?.stem;
    const passage = this.passageOf(ref);
    return passage && stemIn({}, passage);
  }

  /** Of a passage that is in the translation's numbers already. */
  osisAsPrinted(passage: Passage): string {
    return toOsis(versesIn(this.bible ?? {}, passage));
  }

  /** Whether two references mean the same words. Two may share a verse of the translation, and not its words. */
  areSame(...refs: [unknown, unknown]): boolean {
    const [first, second] = refs.map((ref) => {
      const typed = this.passageOf(ref);
      if (!typed || !this.bible || wrongTag(this.bible, typed)) return undefined;
      const { passage, from, before } = placeIn(this.bible, typed);
      return [stemIn(this.bible, passage), from, before, !this.read(ref)].join();
    });
    return first !== undefined && first === second;
  }

  /** Its verses, if the reference is right and the translation is at hand. */
  read(ref: unknown): Reading | undefined {
    const { translation, isStandIn } = this.bible ?? {};
    const reading = translation && !isStandIn ? this.placingOf(ref)?.reading : undefined;
    return reading?.ok ? reading.value : undefined;
  }

  /** A pasted text as it is to be saved, and a note of the change. Undefined if it needs none, or cannot be cleaned. */
  cleaned(ref: unknown, typed: unknown): { text: string; note: Problem } | undefined {
    if (typeof typed !== 'string') return undefined;
    const { bible } = this;
    const reading = this.read(ref);
    const passage = reading?.passage ?? this.passageOf(ref);
    if (!bible || !passage) return undefined;
    const cleaned = withoutPasted(bible, passage, typed, reading !== undefined && excerpt(reading.whole, typed).ok);
    if (!cleaned) return undefined;
    const note = cleaningNote(cleaned);
    // The numbers showed where the gaps are, and an ellipsis must once they are gone.
    const { verses } = cleaned;
    const wording = wordingWithGaps(passage, verses);
    const text = wording ? withLineBreaks(textOf(wording.spans), wording.marks) : tidyTyped(verses);
    if (reading && !excerpt(reading.whole, text).ok) return undefined;
    return { text, note: { ...note, message: `${ref}: ${note.message}` } };
  }

  /** A note on a run of chapters, which may be a slip for one verse: `Romans 5-8`. */
  chapterRun(ref: unknown): Problem | undefined {
    const passage = this.passageOf(ref);
    if (!passage || !isChapters(passage) || passage.stretches) return undefined;
    const [first, last] = [passage.start.chapter, passage.end.chapter];
    if (first === last) return undefined;
    const verse = { chapter: first, verse: last };
    const message = `${spelt(passage)} is read as ${last - first + 1} whole chapters.`;
    const hint = `For one verse, write ${spelt({ book: passage.book, start: verse, end: verse })}.`;
    return { code: 'whole-chapters', message, hint };
  }

  /** Whether a tag such as `KJV` names the deck's translation. */
  isOwnTag(tag: string): boolean {
    return this.bible !== undefined && !wrongTag(this.bible, { tag });
  }

  /** As it is written in the deck's files. What is wrong stays as typed, for the check. */
  spell(ref: string): string {
    const { bible } = this;
    const passage = this.passageOf(ref);
    if (!passage || !bible || wrongTag(bible, passage)) return ref;
    const { translation, numbering } = bible;
    if (passage.tag) {
      const counted = translation && numbering && renumbered(passage, translation, numbering);
      return counted ? spelt(counted) : asTyped(bible, passage, spelt(passage));
    }
    // Whoever names the book as the translation does may well be reading its numbers too.
    const isDoubtful = numbering && !parseReference(ref, numbering.bookNames).ok;
    if (translation && isDoubtful && !isUnmoved(passage, placeIn(bible, passage))) {
      const message =
        `${ref} is one verse in the ${numbering.name}, whose numbers the deck follows, and another ` +
        `in the ${translation.name}.`;
      const hint = `Write "${spelt(passage)}" for the first, or "${tagged(ref, translation)}" for the second.`;
      throw refusal({ code: 'ambiguous-numbering', message, hint });
    }
    return spelt(passage);
  }
}
