// The files for a print shop or a virtual table.

import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { printedCards } from '../../content/printed-cards/index.js';
import type { Card } from '../../layout/faces.js';
import { type Target, VENDORS, type Vendor } from '../../print/vendors.js';
import { countCopies } from '../copies.js';
import type { DeckJob } from './job.js';

export async function writeShopFiles({ loaded, cards, plan, options, writer }: DeckJob, target: Target): Promise<void> {
  const { title } = loaded.deck;
  const vendor: Vendor = VENDORS[target];
  const { name: shop, maxCards = Number.POSITIVE_INFINITY } = vendor;
  if (countCopies(cards) > maxCards) writer.warn([`${shop} takes ${maxCards} cards an order, so these need several.`]);
  writer.replaced.add(target);
  if (cards.length === 0) return;
  if (vendor.output === 'pdf') {
    const { writePressPdf } = await import('../../print/press.js');
    const name = `${target}/cards.pdf`;
    const onPage = (done: number): void => writer.progress(name, done, 2 * countCopies(cards));
    await writer.stream({ name, kind: target, cards: countCopies(cards) }, (sink) =>
      writePressPdf(cards, sink, { title, onPage, vendor }),
    );
    return;
  }
  const { vendorFiles } = await import('../../print/vendor-files.js');
  // Tabletop Simulator finds no picture by a relative path.
  const home = options.imageUrl ?? pathToFileURL(join(plan.out, loaded.deck.id, target)).href;
  const addressOf = (path: string): string => `${home.replace(/\/$/, '')}/${path}`;
  // Cards with one kind of back start in one pile.
  const backs = new Map(printedCards(loaded.deck).cards.map(({ id, back }) => [id, back]));
  const pileOf = ({ id }: Card): string => backs.get(id) ?? '';
  for await (const { path, data, total } of vendorFiles(target, cards, { title, addressOf, pileOf })) {
    writer.write({ name: `${target}/${path}`, kind: target }, data);
    writer.progress(target, writer.files.length, total);
  }
}
