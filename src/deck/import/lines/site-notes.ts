// What a Bible site puts under a passage: footnotes, cross-references and links. Their references are no cards.
import { isChapters, overlaps, type Passage } from '../../../rules/references.js';
import type { References } from '../../edit/references.js';
import { referenceOf } from './citations.js';
import type { Line } from './line.js';
import { demote } from './titles.js';

const OPENS_NOTES = /^(?:Read full chapter|Footnotes?|Cross references):?$/i;
const LINK_TO_OTHERS = / in all \p{L}+ translations$/u;
const RIGHTS = /©|\bCopyright\b|^Public Domain\b/;

export function demoteSiteNotes(lines: readonly Line[], references: References): void {
  let entry: Passage | undefined;
  let among: 'notes' | 'links' | undefined;
  for (const line of lines) {
    const { text, mentions } = line;
    const citation = mentions[0]?.citation;
    const passage = citation && references.passageOf(referenceOf(citation));
    const isOfEntry = !!passage && !!entry && overlaps(passage, entry);
    // A note begins with the verse that it is on. The links lead to the chapters before and after.
    const isNote = among === 'notes' && isOfEntry && !!citation && citation.end < text.length;
    const isLink =
      among === 'links' && !!passage && isChapters(passage) && passage.book === entry?.book && isBeside(passage, entry);
    if (OPENS_NOTES.test(text)) among = 'notes';
    else if (LINK_TO_OTHERS.test(text)) among = 'links';
    else if (!isNote && !isLink && (citation || !RIGHTS.test(text))) {
      if (citation) [entry, among] = [passage, undefined];
      continue;
    }
    demote(line);
  }
}

function isBeside({ start }: Passage, entry: Passage): boolean {
  return start.chapter === entry.start.chapter - 1 || start.chapter === entry.end.chapter + 1;
}
