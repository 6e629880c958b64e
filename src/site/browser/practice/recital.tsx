// A verse that is to be said aloud. The learner is the judge.

import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { Button, Dock, Tag, VerseText } from '../controls.js';
import { say, useNewScreen } from '../tool.js';
import type { Answers } from './progress.js';
import { Prompt } from './prompt.js';
import { firstLetters, hiddenWords } from './prompts.js';
import { type Asked, Reference } from './question.js';
import { shareToHide } from './schedule.js';

interface RecitalProps extends Asked {
  /** Undefined for a verse that the learner has not met. */
  readonly answers: Answers | undefined;
  /** Undefined until the learner has hidden a new verse, or asked for a word. */
  readonly wordsGiven: number | undefined;
  readonly onTry: (wordsGiven: number, step: string) => void;
  readonly isShown: boolean;
  readonly onShow: () => void;
}

export function Recital(props: RecitalProps): VNode {
  const { card, category, language, mode, seed, answers, wordsGiven, onTry, isShown, onShow, onAnswer } = props;
  const hasRead = answers !== undefined || wordsGiven !== undefined;
  const pieces = useMemo(
    () =>
      mode === 'hidden'
        ? hiddenWords(card.text, language, shareToHide(answers), seed)
        : firstLetters(card.text, language),
    [],
  );
  const held = pieces.filter(({ hidden }) => hidden);
  const given = held.slice(0, wordsGiven ?? 0);
  const stage = isShown ? 'judge' : hasRead ? 'say' : 'read';
  const hasPrompt = stage === 'say' && mode !== 'recite';
  const wasUnaided = mode === 'recite' && answers !== undefined;
  const [hide, oneWord] = [say('site.practice.hide'), say('site.practice.oneWord')];
  useNewScreen(stage);

  const main = (label: string, onClick: () => void): VNode => (
    <Button key={stage} class="button main" onClick={onClick}>
      {label}
    </Button>
  );
  return (
    <>
      <div class="panel flash">
        <p class="hint">{say(`site.practice.stages.${stage}`)}</p>
        <Reference {...props} />
        {stage !== 'say' && <VerseText verse={card} language={language} />}
        {hasPrompt && <Prompt verse={card} {...{ language, pieces, given }} />}
        {stage !== 'say' && category && <Tag category={category} />}
        <p class="unseen" role="status" lang={language}>
          {hasPrompt && given.slice(-1).map(({ shown, hidden }) => shown + hidden)}
        </p>
      </div>
      <Dock>
        <div class="actions">
          {stage === 'read' && main(hide, () => onTry(0, hide))}
          {hasPrompt && (
            <Button repeats disabled={given.length === held.length} onClick={() => onTry(given.length + 1, oneWord)}>
              {oneWord}
            </Button>
          )}
          {stage === 'say' && main(say('site.practice.show'), onShow)}
          {stage === 'judge' && <Button onClick={() => onAnswer('missed')}>{say('site.practice.notYet')}</Button>}
          {stage === 'judge' && main(say('site.practice.knewIt'), () => onAnswer(wasUnaided ? 'recalled' : 'helped'))}
        </div>
      </Dock>
    </>
  );
}
