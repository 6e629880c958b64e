// What the server and the page say to each other about pictures, fonts and Bibles.
import { LIMITS } from '../../core/limits.js';
import type { Verse } from '../../rules/decks.js';
import type { Reply } from '../protocol.js';
import type { UploadLimit } from '../uploads.js';

export const PICTURE_LIMIT: UploadLimit = { what: 'A picture', bytes: LIMITS.pictureBytes };
export const FONT_LIMIT: UploadLimit = { what: 'A font', bytes: LIMITS.fontBytes };
export const BIBLE_LIMIT: UploadLimit = { what: 'A Bible', bytes: LIMITS.bibleBytes };

/** The deck's own, by their paths from its folder. */
export interface PicturesReply extends Reply {
  readonly pictures?: readonly string[];
}

export interface FontsReply extends Reply {
  readonly own?: readonly string[];
  readonly bundled?: readonly string[];
}

export interface TakenReply extends Reply {
  /** What a field calls it: a picture's path, or a font's family. */
  readonly value?: string;
}

/** What a deck says of a translation that is not bundled. */
export interface BibleCredit {
  readonly translation: string;
  readonly language: string;
  readonly notice?: string;
}

/** A Bible that has been read, and waits to be used. */
export interface BibleReply extends Reply {
  readonly ticket?: string;
  readonly bible?: BibleCredit & { readonly books: number; readonly verses: number };
}

/** A verse whose words are yet to be chosen. */
export interface QuotationReply extends Reply {
  /** In the translation's own numbers, with any letter. */
  readonly reference?: string;
  /** Without the letter. There is none where the words are typed. */
  readonly whole?: Verse;
  /** What was chosen for other translations. */
  readonly others?: readonly { readonly translation: string; readonly words: string }[];
}
