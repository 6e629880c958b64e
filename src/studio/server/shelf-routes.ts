// The decks' covers, and new decks.
import { loadDeck } from '../../deck/load.js';
import { startDeck } from '../../pipeline/editing/init.js';
import { copyDeck, originals } from '../../pipeline/editing/originals.js';
import { CardMaker, usualFormat } from '../../pipeline/lay-out.js';
import { svgFileMaker } from '../../print/svg.js';
import { sum } from '../../rules/lists.js';
import { listProblemOf } from '../deck/list-wording.js';
import { inFormWords } from '../deck/wording.js';
import type { ListReply } from '../lists.js';
import type { CoverReply, NewDeck, NewDeckReply } from '../shelf.js';
import { badRequest } from './http.js';
import { holdList, questionIn, trialOf, triedOnce } from './list-routes.js';
import { type LibraryCall, type Routes, textIn } from './route.js';

/** Under `/shelf/`. */
export const SHELF_ROUTES: Routes<LibraryCall> = {
  'GET cover': coverOf,
  'UPLOAD file': holdList,
  'ASK list': tryList,
  'POST new': makeDeck,
  'POST copy': copyAsItIs,
};

async function coverOf({ library, query }: LibraryCall): Promise<CoverReply> {
  const folder = originals().get(query.get('shipped') ?? '') ?? library.find(query.get('deck') ?? '').folder;
  const { loaded } = loadDeck(folder);
  if (!loaded) return { ok: false, problems: [] };
  const maker = new CardMaker(loaded, usualFormat(loaded, 0));
  const { cards } = maker.printed;
  const [first] = maker.layOut(cards.slice(0, 1));
  const sides = await Promise.all((first ? [first.front, first.back] : []).map(svgFileMaker()));
  return { ok: true, problems: [], sides, cards: sum(cards.map(({ copies }) => copies)) };
}

function newDeckIn({ deck }: LibraryCall['body']): NewDeck {
  if (typeof deck !== 'object' || deck === null) throw badRequest('The request describes no deck.');
  const given: LibraryCall['body'] = { ...deck };
  const text = (name: keyof NewDeck): string | undefined =>
    (given[name] ? textIn(given, name).trim() : '') || undefined;
  return {
    title: text('title'),
    translation: text('translation'),
    notice: text('notice'),
    kind: text('kind'),
    from: text('from'),
  };
}

/** The list in a deck that exists only in memory. */
async function tryList(call: LibraryCall): Promise<ListReply> {
  const deck = newDeckIn(call.body);
  const folder = call.library.freeFolder(deck.title ?? '');
  const trial = await triedOnce(call, [folder, deck], async (list) => {
    const started = await startDeck(folder, deck, { declare: list.declarer, plan: list.planner, dryRun: true });
    return list.take(started.trial);
  });
  return trial.reply(questionIn(call.body), new Map());
}

async function makeDeck(call: LibraryCall): Promise<NewDeckReply> {
  const deck = newDeckIn(call.body);
  const list = call.body.list === undefined ? undefined : await trialOf(call);
  // A list that names pictures is finished in its deck, which is where they go.
  const plan = call.body.withoutCards ? undefined : list?.planner;
  return call.library.add(deck.title ?? `my ${deck.from ?? 'deck'}`, async (folder) => {
    const { result, trial } = await startDeck(folder, deck, { declare: list?.declarer, plan });
    const problems = trial.result.diagnostics.map((each) => listProblemOf(inFormWords(each, trial.after?.loaded)));
    return { ok: result.ok, problems };
  });
}

/** Of a deck in an installed package. */
function copyAsItIs({ library, body }: LibraryCall): Promise<NewDeckReply> {
  const id = textIn(body, 'deck');
  const { folder: original } = library.find(id);
  return library.add(`my ${id}`, async (folder) => {
    await copyDeck(original, folder);
    return { ok: true, problems: [] };
  });
}
