import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { formatReference, fromOsis } from '../../../rules/references.js';
import type { PracticeData } from '../../shared.js';
import { Button, Dock } from '../controls.js';
import { say } from '../tool.js';
import { osisOf } from './progress.js';
import type { Pile, Scheduled } from './schedule.js';

interface PileListProps {
  readonly data: PracticeData;
  readonly pile: Pile;
  readonly verses: readonly Scheduled[];
  readonly onClose: () => void;
}

const AT_A_TIME = 100;

/** The verses of a pile, each with the day on which it comes back. */
export function PileList({ data, pile, verses, onClose }: PileListProps): VNode {
  const [length, setLength] = useState(AT_A_TIME);
  const printed = new Map(data.firstSet.map(({ verse, reference }) => [verse, reference]));
  return (
    <>
      <div>
        <h2>{say(`site.practice.piles.${pile}`)}</h2>
        <p class="hint">{say(`site.practice.aboutPiles.${pile}`)}</p>
      </div>
      <ul class="panel pile">
        {verses.slice(0, length).map(({ verse, wait }) => (
          <li class="split">
            <b lang={data.language}>
              <bdi>{printed.get(verse) ?? formatReference(fromOsis(osisOf(verse)), data.bookNames)}</bdi>
            </b>
            <span class="hint">{say('site.practice.wait', { days: Math.max(0, wait) })}</span>
          </li>
        ))}
      </ul>
      {verses.length > length && (
        <Button onClick={() => setLength(length + AT_A_TIME)}>{say('site.practice.showMore')}</Button>
      )}
      <BackDock onClick={onClose} />
    </>
  );
}

export function BackDock({ onClick, children }: { onClick: () => void; children?: VNode }): VNode {
  return (
    <Dock>
      {children}
      <div class="actions">
        <Button class="button main" onClick={onClick}>
          {say('site.practice.back')}
        </Button>
      </div>
    </Dock>
  );
}
