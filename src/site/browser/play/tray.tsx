// The near edge of the table: what is asked, the hand, and the buttons under the thumb.
import type { ComponentChildren, VNode } from 'preact';
import { Button, Icon } from '../controls.js';
import { say } from '../tool.js';
import type { Hold } from './hold.js';
import { ActionButton, Choices } from './sheets.js';
import { Typed } from './typed.js';
import { Cards, HiddenHand } from './zones.js';

interface PromptProps {
  readonly text: string;
  readonly tip: string | undefined;
  readonly hold: Hold;
  readonly children: ComponentChildren;
}

export function Prompt({ text, tip, hold: { notice, handling }, children }: PromptProps): VNode {
  return (
    <>
      <div class="split">
        <p class="prompt" role="status" tabIndex={-1}>
          <b>{text}</b> {tip && <span class={notice ? 'unseen' : 'tip'}>{tip}</span>}
        </p>
        {children}
      </div>
      <p class={`remark ${notice?.kind === 'refusal' ? 'refusal' : ''}`} role="alert">
        {notice && <Icon name={notice.kind === 'hint' ? 'bulb' : 'no'} />}
        {notice?.text}
      </p>
      {notice?.choices?.length ? <Choices actions={notice.choices} handling={handling} /> : null}
    </>
  );
}

interface MainActionProps {
  readonly label: string;
  readonly onClick: () => void;
  readonly children?: ComponentChildren;
}

export function MainAction({ label, onClick, children }: MainActionProps): VNode {
  return (
    <div class="actions">
      {children}
      <Button class="button main" onClick={onClick}>
        {label}
      </Button>
    </div>
  );
}

/** Its button is away from all the others, so that a late tap on one of those shows nobody's hand. */
export function Curtain({ back, name, onClaim }: { back?: string; name: string; onClaim: () => void }): VNode {
  return (
    <>
      <MainAction label={say('site.play.table.claim', { name })} onClick={onClaim} />
      <HiddenHand back={back} />
    </>
  );
}

function Aid({ name, icon, onClick }: { name: string; icon: string; onClick: () => void }): VNode {
  return (
    <Button class="button aid" onClick={onClick}>
      <Icon name={icon} />
      {say(`site.play.table.${name}`)}
    </Button>
  );
}

export function HandTray({ hold, isHidden, onSkip }: { hold: Hold; isHidden: boolean; onSkip: () => void }): VNode {
  const { scene, turn, handling } = hold;
  const hand = isHidden || !scene.hand?.spots.length ? undefined : scene.hand;
  return (
    <>
      {isHidden && <HiddenHand back={handling.adapter.back} />}
      {hand && (
        <section class={`in-hand ${turn && hand.pick ? 'is-live' : ''}`} aria-label={hand.title}>
          {hand.note && <p class="pill">{hand.note}</p>}
          <Cards zone={hand} handling={handling} />
        </section>
      )}
      {turn?.typed && <Typed typed={turn.typed} onAct={handling.act} />}
      <div class="actions">
        {/* Skip turns into Hint, so a tap that comes too late makes no move. */}
        <Aid name={turn ? 'hint' : 'skip'} icon={turn ? 'bulb' : 'skip'} onClick={turn ? hold.hint : onSkip} />
        {hand && <Aid name="enlarge" icon="enlarge" onClick={hold.enlargeHand} />}
        {/* A new step has new buttons, so that the focus goes to its prompt, and not on to another move. */}
        {turn?.actions.map((action, index) => (
          <ActionButton key={`${turn.step} ${index}`} action={action} handling={handling} />
        ))}
      </div>
    </>
  );
}
