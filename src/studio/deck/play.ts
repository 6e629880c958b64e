import type { Edit } from '../../deck/edit/types.js';
import { kindOf } from '../../kinds/index.js';
import { startRun, USUAL_RUN } from '../../kinds/simulation.js';
import type { PlayReply } from '../protocol.js';
import type { Session } from './session.js';
import { problemOf } from './showing.js';

/** Has bots play one entry as the edits would leave it. It has no figures while the deck would have an error. */
export async function play(session: Session, entry: string, edits: readonly Edit[]): Promise<PlayReply> {
  await session.refresh();
  const { folder, proof } = session;
  const trial = edits.length > 0 ? await session.try(() => ({ edits })) : undefined;
  const loaded = trial ? trial.after?.loaded : proof?.loaded;
  if (!loaded?.sound || trial?.result.ok === false) return { ok: false, problems: [] };
  const simulation = await kindOf(loaded.deck).simulation?.();
  const figures = await simulation?.playEntry?.(loaded.deck, entry, startRun(USUAL_RUN), loaded.locate);
  if (!figures) return { ok: false, problems: [] };
  return {
    ok: true,
    tables: figures.tables,
    problems: figures.concerns.map((each) => problemOf(each, folder, loaded)),
  };
}
