import type { VNode } from 'preact';
import type { FigureTable } from '../../kinds/simulation.js';
import type { FormEdit, PlayReply } from '../protocol.js';
import { useStudio } from './context.js';
import { useReply } from './hooks.js';
import { addressOf } from './live.js';
import { ProblemList } from './problems.js';

/** What bots make of an entry, with `edits` that are not saved yet. Its kind's simulation needs `playEntry`. */
export function HowItPlays({ entry, edits }: { entry: string; edits: readonly FormEdit[] }): VNode {
  const { live, view } = useStudio();
  const { reply, isCurrent } = useReply<PlayReply>(addressOf(live.id, 'play'), { entry, edits, version: view.version });
  const verdict = !reply?.ok ? 'It can be played once nothing is wrong with it.' : reply.problems.length === 0 && WELL;
  return (
    <section class="playing" aria-label="How it plays" aria-busy={!isCurrent}>
      <h3 class="label">How it plays</h3>
      <div aria-live="polite">
        {isCurrent ? verdict && <p class="note">{verdict}</p> : <p class="note">Bots are playing it…</p>}
        {isCurrent && <ProblemList problems={reply?.problems ?? []} />}
      </div>
      {reply?.tables?.map((table) => (
        <Figures key={table.title} table={table} />
      ))}
    </section>
  );
}

const WELL = 'The bots found nothing amiss.';

function Figures({ table: { title, note, columns, rows } }: { table: FigureTable }): VNode {
  return (
    <div>
      <table>
        <caption>{title}</caption>
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, ...cells]) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              {cells.map((cell, index) => (
                <td key={index}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <small>{note}</small>
    </div>
  );
}
