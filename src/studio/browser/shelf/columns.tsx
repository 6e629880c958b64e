// What becomes of a list's columns in a new deck.
import type { VNode } from 'preact';
import type { ListFindings, ListReply } from '../../lists.js';
import { HOLDINGS } from '../forms/declaration-form.js';

export function leavesColumns(reply: ListReply | undefined): boolean {
  const problems = [...(reply?.problems ?? []), ...(reply?.found?.rows.flatMap((row) => row.problems) ?? [])];
  return problems.some(({ code }) => code === 'unused-column');
}

export function FoundFields({ found }: { found: ListFindings | undefined }): VNode | null {
  if (!found?.headings || found.fields.length === 0) return null;
  return (
    <section class="sheet found-fields" aria-label="Fields">
      <ul>
        {found.fields.map(({ label, type }) => (
          <li key={label}>
            <b>{label}</b> {HOLDINGS[type]?.[0]}
          </li>
        ))}
      </ul>
      <small>Each card has these. Once the deck is made, you can change them under Fields.</small>
    </section>
  );
}
