import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { counted, withCommas } from '../../../rules/wording.js';
import { CHOICE_LABELS, LIST_LIMIT, type ListFindings } from '../../lists.js';
import { limitInWords } from '../../uploads.js';
import { Button, Choices, SelectInput, TextInput, Tick } from '../controls.js';
import { FileDrop } from '../files/drop.js';
import { Icon } from '../icons.js';
import { Remarks } from '../problems.js';
import { RowTile } from './row.js';
import { LIST_ICON, type ListState } from './state.js';

const FILE_TYPES = '.xlsx,.xlsm,.ods,.csv,.tsv,.txt,.md';
const EXAMPLES = {
  verses: 'A reference on each line, such as\nJohn 3:16\nPsalm 23:1-2',
  fields: 'Cells copied from a spreadsheet,\nwith their headings in the first row',
} as const;

interface Props {
  readonly list: ListState;
  /** The id of the deck whose pictures the cards may show. */
  readonly deck?: string;
  /** Whether the cards are of the user's own design. */
  readonly hasFields: boolean;
  /** What stands between the list and its rows. */
  readonly children?: ComponentChildren;
}

export function ListEditor({ list, deck = '', hasFields, children }: Props): VNode {
  const found = list.reply?.found;
  return (
    <>
      <Source list={list} example={EXAMPLES[hasFields ? 'fields' : 'verses']} />
      {list.reply && list.reply.problems.length > 0 && (
        <div class="of-list">
          <Remarks problems={list.reply.problems} />
          {list.reply.problems[0]?.code === 'unreachable' && <Button label="Try again" onClick={list.checkAgain} />}
        </div>
      )}
      {children}
      {found && found.allRows > 0 && <Rows list={list} found={found} deck={deck} />}
    </>
  );
}

function Source({ list, example }: { list: ListState; example: string }): VNode {
  const { text, file, choices, reply, choose } = list;
  const offers = reply?.found?.offers ?? [];
  const ticks = (['newCategories', 'replace', 'ignoreText'] as const).filter((name) => offers.includes(name));
  const sheets = (file?.sheets ?? []).map((name) => ({ value: name, label: name }));
  const element = useRef<HTMLDivElement>(null);
  // Once a list has been pasted or dropped, the page makes room for its rows.
  const hasArrived = useRef(false);
  useLayoutEffect(() => {
    if (!hasArrived.current || !reply?.found) return;
    hasArrived.current = false;
    element.current?.scrollIntoView();
  }, [reply]);
  const arrive = (): void => {
    hasArrived.current = true;
  };
  const take = ([first]: readonly File[]): void => {
    arrive();
    if (first) void list.takeFile(first);
  };
  const dropOnText = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop') take([...event.dataTransfer.files]);
  };
  return (
    <div ref={element} class="sheet source">
      {file ? (
        <div class="held-file">
          <Icon name={LIST_ICON} />
          <b>{file.name}</b>
          <Button variant="bare" icon="close" label="Put the file away" onClick={list.putFileAway} />
          {sheets.length > 1 && (
            <SelectInput
              label={CHOICE_LABELS.sheet}
              options={[{ value: '', label: 'The one that has a list' }, ...sheets]}
              value={choices.sheet ?? ''}
              onChange={(sheet) => choose({ sheet })}
            />
          )}
        </div>
      ) : (
        <label class="field">
          <span class="label">Paste a list</span>
          <textarea
            rows={5}
            wrap="off"
            spellcheck={false}
            placeholder={example}
            value={text}
            onInput={({ currentTarget }) => list.type(currentTarget.value)}
            onPaste={arrive}
            onDragOver={dropOnText}
            onDrop={dropOnText}
          />
        </label>
      )}
      <FileDrop
        label={file ? 'Drop or choose another file' : 'Drop or choose a spreadsheet'}
        accept={FILE_TYPES}
        note={`Excel, LibreOffice, CSV or text, up to ${limitInWords(LIST_LIMIT)}. Your file is never changed.`}
        busy={list.isTakingFile ? 'Reading the file…' : undefined}
        problems={list.fileProblems}
        onFiles={take}
      />
      {offers.length > 0 && (
        <div class="list-choices">
          {offers.includes('category') && (
            <TextInput
              label={CHOICE_LABELS.category}
              optional
              value={choices.category ?? ''}
              onChange={(category) => choose({ category })}
            />
          )}
          {ticks.map((name) => (
            <Tick
              key={name}
              label={CHOICE_LABELS[name]}
              value={choices[name] ?? false}
              onChange={(isTicked) => choose({ [name]: isTicked })}
            />
          ))}
        </div>
      )}
    </div>
  );
}

function Rows({ list, found, deck }: { list: ListState; found: ListFindings; deck: string }): VNode {
  const { page, pages, rows, card, allRows, troubledRows } = found;
  const { troubled = false } = list.shown;
  const top = useRef<HTMLElement>(null);
  const turn = (to: number): void => {
    list.show({ troubled, page: to });
    top.current?.scrollIntoView();
  };
  const pager = pages > 1 && (
    <div class="pager">
      <Button label="Previous" disabled={page === 0} onClick={() => turn(page - 1)} />
      <span>
        Page {page + 1} of {pages}
      </span>
      <Button label="Next" disabled={page === pages - 1} onClick={() => turn(page + 1)} />
    </div>
  );
  return (
    <section ref={top} class="list-rows" aria-labelledby="rows-title" aria-busy={list.isChecking}>
      <div class="heading">
        <h2 id="rows-title">Look over the rows</h2>
        {(troubled || troubledRows > 0) && (
          <Choices
            variant="switch"
            label="Rows to show"
            options={[
              { value: 'all', label: `All ${withCommas(allRows)}` },
              { value: 'troubled', label: `${withCommas(troubledRows)} marked or mended` },
            ]}
            value={troubled ? 'troubled' : 'all'}
            onChange={(value) => list.show({ troubled: value === 'troubled' })}
          />
        )}
      </div>
      <ul style={card && { '--width': card.width, '--height': card.height }}>
        {rows.map((row) => (
          <RowTile key={row.key} row={row} found={found} deck={deck} mend={list.mends[row.key]} onMend={list.mend} />
        ))}
      </ul>
      {pager}
    </section>
  );
}

/** What a save would do, or what stands in its way. */
export function ListVerdict({ list }: { list: ListState }): VNode {
  const { reply, isChecking } = list;
  const wrong = reply?.found?.wrong ?? [];
  const areInView = wrong.every((key) => reply?.found?.rows.some((row) => row.key === key));
  const leaveOut = (): void => list.mend(Object.fromEntries(wrong.map((key) => [key, null])));
  const showWrong = (): void => {
    const first = document.querySelector<HTMLElement>('.list-row.wrong textarea');
    if (areInView || list.shown.troubled) first?.focus();
    else list.show({ troubled: true });
  };
  return (
    <div class="list-verdict">
      <p role="status" class={wrong.length > 0 && !isChecking ? 'error' : undefined}>
        {isChecking ? 'Checking…' : summaryOf(list)}
      </p>
      {wrong.length > 0 && (
        <>
          <Button variant="quiet" label={wrong.length > 1 ? 'Show them' : 'Show it'} onClick={showWrong} />
          <Button
            variant="quiet"
            label={wrong.length > 1 ? 'Leave them out' : 'Leave it out'}
            disabled={isChecking}
            onClick={leaveOut}
          />
        </>
      )}
    </div>
  );
}

function summaryOf({ reply }: ListState): string {
  if (!reply) return 'Nothing is saved until you have seen the cards.';
  const { added = 0, changed = 0, kept = 0, declared = [], wrong = [], leftOut = 0 } = reply.found ?? {};
  if (wrong.length > 0) return `${counted(wrong.length, 'row')} to mend`;
  if (!reply.ok) return 'The list cannot be saved as it is.';
  const parts = [
    added > 0 && counted(added, 'new card'),
    changed > 0 && `${withCommas(changed)} changed`,
    kept > 0 && `${withCommas(kept)} in the deck already`,
    leftOut > 0 && `${counted(leftOut, 'row')} left out`,
    declared.length > 0 && `with ${declared.slice(0, 3).join(', ')}${declared.length > 3 ? '…' : ''}`,
  ];
  return parts.filter(Boolean).join(' · ') || 'There are no cards in this list.';
}
