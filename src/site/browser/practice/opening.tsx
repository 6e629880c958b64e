// Reading a saved file back. Nothing changes until the learner to add it to has been chosen.

import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { Button, Dock, LabelledSelect } from '../controls.js';
import { say } from '../tool.js';
import { type FileFault, MOST_MEGABYTES, type ProgressFile, readProgress } from './file.js';
import { type Learner, type Learners, learnerName } from './learners.js';
import type { OverviewProps } from './overview.js';
import { answersIn, osisOf, withAnswers } from './progress.js';

export interface Outcome {
  readonly good: boolean;
  readonly words: string;
}

const NEW = '';

function readFile(file: File): Promise<ProgressFile | FileFault> {
  if (file.size > MOST_MEGABYTES * 1e6) return Promise.resolve({ fault: 'huge' });
  // Unlike `file.text()`, it heeds the mark with which Notepad starts a file in UTF-16.
  const reader = new FileReader();
  return new Promise((done) => {
    reader.onloadend = () => done(reader.error ? { fault: 'unreadable' } : readProgress(String(reader.result)));
    reader.readAsText(file);
  });
}

interface OpenFileProps extends Pick<OverviewProps, 'data' | 'catalogue'> {
  readonly onRead: (file: ProgressFile) => void;
  readonly onRefused: (outcome: Outcome) => void;
}

export function OpenFile({ data, catalogue, onRead, onRefused }: OpenFileProps): VNode {
  const field = useRef<HTMLInputElement>(null);
  // A deck may have been renamed, or share verses with another.
  const belongs = ({ deck, verses }: ProgressFile): boolean => {
    const ours = new Set([...catalogue.setOf.keys()].map(osisOf));
    return deck === data.deck || Object.keys(verses).some((verse) => ours.has(osisOf(verse)));
  };
  const open = async (input: HTMLInputElement): Promise<void> => {
    const [file] = input.files ?? [];
    if (!file) return;
    const refuse = (fault: string, values: object): void => {
      const cause = say(`site.practice.faults.${fault}`, { file: file.name, most: MOST_MEGABYTES, ...values });
      onRefused({ good: false, words: say('site.practice.file.refused', { cause }) });
    };
    const read = await readFile(file);
    // So that the same file can be chosen again.
    input.value = '';
    if ('fault' in read) refuse(read.fault, read);
    else if (belongs(read)) onRead(read);
    else refuse('otherDeck', { other: read.deck.slice(0, 60) });
  };
  return (
    <>
      <Button onClick={() => field.current?.click()}>{say('site.practice.file.open')}</Button>
      <input ref={field} type="file" hidden onChange={({ currentTarget }) => open(currentTarget)} />
    </>
  );
}

function isBlank({ name, progress }: Learner): boolean {
  return name.trim() === '' && Object.keys(progress).length === 0;
}

interface AddFileProps {
  readonly file: ProgressFile;
  readonly learners: Learners;
  /** With no outcome, it was cancelled. */
  readonly onDone: (outcome?: Outcome) => void;
}

export function AddFile({ file, learners, onDone }: AddFileProps): VNode {
  const { all } = learners;
  const isNamesake = ({ name }: Learner): boolean =>
    name.trim() !== '' && name.trim().localeCompare(file.name.trim(), undefined, { sensitivity: 'accent' }) === 0;
  const [chosen, choose] = useState((all.find(isNamesake) ?? all.find(isBlank))?.id ?? NEW);
  const words = (key: string, values?: object): string => say(`site.practice.file.${key}`, { ...values });
  const count = Object.keys(file.verses).length;

  const add = (): void => {
    const learner = all.find(({ id }) => id === chosen);
    const before = learner?.progress ?? {};
    const progress = withAnswers(before, answersIn(file.verses));
    const isSaved = learner
      ? learners.choose(learner.id, { progress, name: learner.name || file.name })
      : learners.add(file.name, progress);
    const changed = Object.keys(file.verses).filter((verse) => progress[verse] !== before[verse]).length;
    onDone({ good: isSaved, words: isSaved ? words('added', { count: changed }) : words('unsaved') });
  };
  return (
    <>
      <div class="panel stack">
        <h2>{file.name ? words('heading', { name: file.name }) : words('unnamed')}</h2>
        <p>{words('holds', { count })}</p>
        <LabelledSelect
          label={words('target')}
          value={chosen}
          options={[...all.map((each) => [each.id, learnerName(learners, each)] as const), [NEW, words('newLearner')]]}
          onChange={choose}
        />
      </div>
      <Dock>
        <div class="actions">
          <Button onClick={() => onDone()}>{say('site.tool.cancel')}</Button>
          <Button class="button main" onClick={add}>
            {words('add')}
          </Button>
        </div>
      </Dock>
    </>
  );
}
