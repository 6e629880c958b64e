// A deck's proof, of the cards that this build prints or sends to a shop.
import type { Card } from '../../layout/faces.js';
import { planProof } from '../../print/proof.js';
import { countCopies } from '../lay-out.js';
import type { FileToWrite } from './files.js';
import type { PreparedDeck } from './prepare.js';
import { pdf, proofName } from './shared.js';

/** `cards` is one set. */
export function* proofFile(deck: PreparedDeck, cards: readonly Card[]): Iterable<FileToWrite> {
  const { loaded, plan, printed } = deck;
  const references = plan.chosen ? [] : printed.references;
  const all = [...cards, ...references];
  if (all.length === 0 || !printed.isEmbeddable) return;
  const { title } = loaded.deck;
  const { scale, pageCount, pages } = planProof(cards, references, {
    title,
    say: loaded.say,
    writing: printed.look?.writing,
  });
  const file = { name: `${proofName(deck)}.pdf`, kind: 'proof', cards: countCopies(all) } as const;
  yield pdf(deck, file, { title: loaded.say('proof.title', { title }), pageCount, proofScale: scale, pages: pages() });
}
