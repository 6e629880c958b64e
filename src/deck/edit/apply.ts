import { basename, join } from 'node:path';
import { diagnosticOf } from '../../core/error.js';
import { startOf } from '../../core/files.js';
import { type Diagnostic, error, warning } from '../../core/problem.js';
import { addHeart, changeHeart, removeAnswer, removeHeart, setAnswer } from '../../kinds/cut-your-heart/edits.js';
import type { LoadedDeck } from '../load.js';
import { addCard, changeCard, removeCard, replaceVerse, swapCards } from './cards.js';
import { addCategory, changeCategory, removeCategory } from './categories.js';
import { Draft, type Texts } from './draft.js';
import { References } from './references.js';
import { changeDeck, changeDifficulty, changeObjective, changeSpecial } from './settings.js';
import { readEdit } from './shape.js';
import { type Edit, type EditOf, Refusal } from './types.js';

export interface EditDiagnostic extends Diagnostic {
  /** The index of the edit that it is about, where that is known. */
  readonly edit?: number;
}

export interface Applied {
  /** The new text of each file that changes, without the edits that were refused. */
  readonly texts: Texts;
  readonly diagnostics: EditDiagnostic[];
  /**
   * Adds to a diagnostic of the new texts the edit that it is about. An error that only a change of translation has
   * brought becomes a warning: the change is saved, and that card is left unfinished.
   */
  blame(diagnostic: Diagnostic): EditDiagnostic;
}

const APPLIERS: { readonly [Type in Edit['type']]: (draft: Draft, edit: EditOf<Type>) => void } = {
  'add-card': addCard,
  'change-card': changeCard,
  'remove-card': removeCard,
  'replace-verse': replaceVerse,
  'swap-cards': swapCards,
  'add-category': addCategory,
  'change-category': changeCategory,
  'remove-category': removeCategory,
  'add-heart': addHeart,
  'change-heart': changeHeart,
  'remove-heart': removeHeart,
  'set-answer': setAnswer,
  'remove-answer': removeAnswer,
  'change-objective': changeObjective,
  'change-special': changeSpecial,
  'change-difficulty': changeDifficulty,
  'change-deck': changeDeck,
};

/** Makes the edits in order, on the texts alone. Whether the deck is then right is for `loadDeck` to say. */
export function applyEdits(loaded: LoadedDeck, texts: Texts, edits: readonly unknown[]): Applied {
  const draft = new Draft(loaded.deck, new References(loaded), texts);
  const at = startOf(join(loaded.folder, 'deck.yaml'));
  const diagnostics: EditDiagnostic[] = [];
  const attempt = <T>(step: () => T, edit?: number): T | undefined => {
    try {
      return step();
    } catch (cause) {
      const found =
        cause instanceof Refusal ? error(at, cause.code, cause.message, cause.hint) : diagnosticOf(cause, at);
      diagnostics.push({ ...found, edit });
      return undefined;
    }
  };
  for (const [index, given] of edits.entries()) {
    draft.edit = index;
    attempt(() => {
      const edit = readEdit(given);
      (APPLIERS[edit.type] as (draft: Draft, edit: Edit) => void)(draft, edit);
    }, index);
  }
  for (const { code, message, hint } of draft.notes) diagnostics.push(warning(at, code, message, hint));
  return {
    texts: attempt(() => draft.write()) ?? {},
    diagnostics,
    blame(diagnostic) {
      const file = basename(diagnostic.file);
      const edit = draft.authorOf(file, diagnostic.entry?.index);
      const isUntouched = file === 'deck.yaml' ? texts[file]?.includes(diagnostic.source ?? '') : edit === undefined;
      return { ...diagnostic, edit, ...(draft.isRetranslated && isUntouched && { severity: 'warning' }) };
    },
  };
}
