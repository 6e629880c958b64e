// The files for a print shop or a virtual table.

import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { printedCards } from '../../deck/load.js';
import type { Card } from '../../layout/faces.js';
import { type Target, VENDORS, type Vendor } from '../../print/vendors.js';
import { countCopies, inSets } from '../copies.js';
import type { DeckJob } from './job.js';

export async function writeShopFiles(job: DeckJob, target: Target): Promise<void> {
  const { loaded, plan, options, writer } = job;
  const { title } = loaded.deck;
  const vendor: Vendor = VENDORS[target];
  // Chosen cards have a folder of their own, so that they leave the whole deck's order alone.
  const folder = options.cards ? `${target}-chosen` : target;
  const cards = inSets(job.cards, options.copies);
  writer.replaced.add(folder);
  if (cards.length === 0) return;
  if (vendor.output === 'pdf') {
    const { writePressPdf } = await import('../../print/press.js');
    const name = `${folder}/cards.pdf`;
    const onPage = (done: number): void => writer.progress(name, done, 2 * countCopies(cards));
    await writer.stream({ name, kind: target, cards: countCopies(cards) }, (sink) =>
      writePressPdf(cards, sink, { title, onPage, vendor }),
    );
    return;
  }
  const { vendorFiles } = await import('../../print/vendor-files.js');
  // Tabletop Simulator finds no picture by a relative path.
  const home = options.imageUrl ?? pathToFileURL(join(plan.out, loaded.deck.id, folder)).href;
  const addressOf = (path: string): string => `${home.replace(/\/$/, '')}/${path}`;
  // Cards with one kind of back start in one pile.
  const backs = new Map(printedCards(loaded).cards.map(({ id, back }) => [id, back]));
  const pileOf = ({ id }: Card): string => backs.get(id) ?? '';
  const orderSize = orderSizeOf(job, vendor);
  for await (const { path, data, total } of vendorFiles(target, cards, { title, addressOf, pileOf, orderSize })) {
    writer.write({ name: `${folder}/${path}`, kind: target }, data);
    writer.progress(folder, writer.files.length, total);
  }
}

/** How many cards go in each order, when the shop cannot take all at once. A set is split only if it must be. */
function orderSizeOf({ cards, plan, options, writer }: DeckJob, { name, maxCards }: Vendor): number | undefined {
  const { size } = plan.style;
  const [limit, set] = [maxCards?.[size], countCopies(cards)];
  if (limit === undefined || set * (options.copies ?? 1) <= limit) return undefined;
  writer.warn([`${name} takes ${limit} cards an order in the ${size} size, so these need several: see order-*.csv.`]);
  return set > limit ? limit : limit - (limit % set);
}
