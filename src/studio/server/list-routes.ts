// Bringing a pasted list or a spreadsheet into a deck. The importer is loaded only when there is a list.
import { refusal, VersedeckError } from '../../core/error.js';
import { isObject } from '../../core/records.js';
import { deckVersion } from '../../pipeline/editing/edit.js';
import { PassedCards } from '../../pipeline/editing/passed-cards.js';
import { bibleFormatOf } from '../../scripture/xml/format.js';
import type { ListTrial } from '../deck/list-trial.js';
import { listProblemOf } from '../deck/list-wording.js';
import type { Session } from '../deck/session.js';
import { picturesIn } from '../files/pictures.js';
import { type HeldListReply, LIST_LIMIT, type ListQuestion, type ListReply } from '../lists.js';
import type { SaveReply } from '../protocol.js';
import { badRequest, readUpload } from './http.js';
import { type LibraryCall, proofOf, type RouteCall, type Routes, textIn } from './route.js';

/** A longer text would make the page's text box slow, so it stays a file. */
const MOST_EDITED_CHARACTERS = 200_000;

export const LIST_ROUTES: Routes = { 'ASK list': tryList, 'POST import': saveList };

export async function holdList({ library, query, request }: LibraryCall): Promise<HeldListReply> {
  const bytes = await readUpload(request, LIST_LIMIT);
  const { contentOf } = await import('../../deck/import/files/index.js');
  try {
    if (bibleFormatOf(bytes)) {
      const hint = 'To print a deck’s verses from it, drop it in that deck’s Settings.';
      throw refusal({ code: 'not-a-list', message: 'This is a Bible, and not a list of verses.', hint });
    }
    const content = await contentOf(bytes);
    const isText = 'text' in content && (query.has('typed') || content.text.length <= MOST_EDITED_CHARACTERS);
    const held = { ok: true, problems: [], list: library.lists.hold(bytes, isText) };
    if ('sheets' in content) return { ...held, sheets: content.sheets };
    return isText && !query.has('typed') ? { ...held, text: content.text } : held;
  } catch (cause) {
    if (!(cause instanceof VersedeckError && cause.refused)) throw cause;
    return { ok: false, problems: [listProblemOf(cause.refused.problem)] };
  }
}

export function questionIn(body: LibraryCall['body']): ListQuestion {
  const { mends, choices, page = 0, troubled } = body;
  const isMend = (cells: unknown): boolean =>
    cells === null || (Array.isArray(cells) && cells.every((cell) => typeof cell === 'string'));
  if (!isObject(mends) || !Object.values(mends).every(isMend) || !isObject(choices) || !Number.isInteger(page)) {
    throw badRequest('The request does not describe a list.');
  }
  const text = (name: string): string | undefined => (choices[name] ? textIn(choices, name).trim() : '') || undefined;
  const [newCategories, ignoreText, replace] = [choices.newCategories, choices.ignoreText, choices.replace].map(
    Boolean,
  );
  return {
    list: textIn(body, 'list'),
    mends: mends as ListQuestion['mends'],
    choices: { sheet: text('sheet'), category: text('category'), newCategories, ignoreText, replace },
    page: Math.max(0, Number(page)),
    troubled: troubled === true,
  };
}

export async function trialOf({ library, body }: LibraryCall, passed?: PassedCards): Promise<ListTrial> {
  const question = questionIn(body);
  const { ListTrial } = await import('../deck/list-trial.js');
  return new ListTrial(library.lists.bytesOf(question.list), question, passed);
}

/** The trial is made once for each list and `deck`, which stands for all else that it depends on. */
export async function triedOnce(
  call: LibraryCall,
  deck: unknown,
  tryIt: (list: ListTrial) => Promise<ListTrial>,
): Promise<ListTrial> {
  const { list, mends, choices } = questionIn(call.body);
  const { trials, passed } = call.library.lists;
  const untried = await trialOf(
    call,
    passed.get(JSON.stringify(deck), () => new PassedCards()),
  );
  return trials.get(JSON.stringify([deck, list, mends, choices]), () => tryIt(untried));
}

/** All of a deck that a list's trial depends on. */
function stateOf({ folder, proof }: Session): unknown {
  return [folder, deckVersion(folder), proof?.deckHash, picturesIn(folder)];
}

async function tryList(call: RouteCall): Promise<ListReply> {
  const { session, body } = call;
  await session.refresh();
  const proof = proofOf(session);
  const trial = await triedOnce(call, stateOf(session), async (list) =>
    list.take(await session.try(list.planner), proof),
  );
  return trial.reply(questionIn(body), session.pictureUses);
}

async function saveList(call: RouteCall): Promise<SaveReply> {
  const { session, body } = call;
  await session.refresh();
  const { planner } = await trialOf(call, call.library.lists.passed.peek(JSON.stringify(stateOf(session))));
  return session.edit(planner, textIn(body, 'version'), textIn(body, 'label'));
}
