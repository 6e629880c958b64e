import { formatReference, type Parsed, parseReference, type TypedPassage, toOsis } from '../../rules/references.js';
import { isCalled } from '../../scripture/index.js';
import { placeInBible } from '../../scripture/passages.js';
import type { LoadedDeck } from '../load.js';
import type { Bible } from '../translation.js';

/** Reads references as one deck does. Each is parsed once, however often the cards are searched. */
export class References {
  private readonly known = new Map<string, Parsed<TypedPassage>>();

  readonly bible: Bible | undefined;

  constructor({ bible }: LoadedDeck) {
    this.bible = bible;
  }

  parse(ref: string): Parsed<TypedPassage> {
    const parsed = this.known.get(ref) ?? parseReference(ref, this.bible?.bookNames);
    this.known.set(ref, parsed);
    return parsed;
  }

  passageOf(ref: unknown): TypedPassage | undefined {
    const parsed = typeof ref === 'string' ? this.parse(ref) : undefined;
    return parsed?.ok ? parsed.value : undefined;
  }

  osisOf(ref: unknown): string | undefined {
    const passage = this.passageOf(ref);
    return passage && toOsis(passage);
  }

  /** A number that puts references in Bible order. */
  placeOf(ref: unknown): number {
    const passage = this.passageOf(ref);
    return passage ? placeInBible(passage) : 0;
  }

  /** In full and in English, which every translation understands. What is wrong stays as typed, for the check. */
  spell(ref: string): string {
    const passage = this.passageOf(ref);
    if (!passage || (passage.tag && !this.isOwnTag(passage.tag))) return ref;
    return formatReference(passage).replace('–', '-');
  }

  /** Whether a tag such as `KJV` names the deck's translation. */
  isOwnTag(tag: string): boolean {
    if (!this.bible) return false;
    const { translation, credit } = this.bible;
    return isCalled(translation ?? { id: credit.translation, name: credit.translation, tags: [] }, tag);
  }
}
