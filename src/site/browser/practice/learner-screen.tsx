// Adding, naming and removing learners, and their files.

import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { askAbout } from '../ask.js';
import { Button, Icon } from '../controls.js';
import { say } from '../tool.js';
import { LONGEST_NAME, progressFileName, writeProgress } from './file.js';
import { learnerName } from './learners.js';
import type { OverviewProps } from './overview.js';

/** Some browsers read the address only after asking where to save. */
const ADDRESS_LIFE_MS = 600_000;

function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), ADDRESS_LIFE_MS);
}

export function LearnerScreen({ data, learners, study }: OverviewProps): VNode {
  const { all, current } = learners;
  const name = learnerName(learners, current);
  const count = Object.keys(study.progress).length;
  const words = (key: string): string => say(`site.practice.learners.${key}`, { name, count });
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    if (all.length > 1 && !current.name && count === 0) field.current?.focus();
  }, []);

  const save = (): void =>
    download(
      progressFileName([data.deck.slice(0, LONGEST_NAME), name, study.today]),
      writeProgress({ deck: data.deck, name: current.name.trim(), verses: study.progress }),
    );
  const remove = async (): Promise<void> => {
    if (await askAbout('site.practice.learners', { name, count })) learners.remove();
  };
  return (
    <>
      <div class="panel stack">
        <label>
          <span class="label">{words('name')}</span>
          <input
            ref={field}
            type="text"
            dir="auto"
            placeholder={learnerName(learners, current)}
            maxLength={LONGEST_NAME}
            autocomplete="off"
            value={current.name}
            onInput={({ currentTarget }) => learners.change({ name: currentTarget.value })}
          />
        </label>
        <p class="hint">{words('kept')}</p>
        <div class="actions">
          <Button disabled={count === 0} onClick={save}>
            {words('save')}
          </Button>
          <Button disabled={all.length === 1 && count === 0 && !current.name} onClick={remove}>
            {words('action')}
          </Button>
        </div>
      </div>
      <Button onClick={() => learners.add()}>
        <Icon name="more" />
        {words('add')}
      </Button>
    </>
  );
}
