import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { CardView, ProblemView } from '../../protocol.js';
import { linkTo, useStudio } from '../context.js';
import { Button } from '../controls.js';
import { PageHeading } from '../heading.js';
import { ProblemList } from '../problems.js';
import { WALK, WalkInvitation } from './invitation.js';
import { Walk } from './walk.js';

/** How many cards' problems are listed at a go. */
const PAGE = 100;

export function ProblemsView({ card }: { card?: string }): VNode {
  const { view } = useStudio();
  if (card === WALK) return <Walk />;
  if (view.problems.length > 0) return <ByCard />;
  return (
    <div class="empty">
      <h2>{view.checking ? 'No problems so far' : 'No problems'}</h2>
      <p>
        {view.checking ? 'The last cards are being checked.' : 'Every card has been checked, and is ready to print.'}
      </p>
    </div>
  );
}

function ByCard(): VNode {
  const { live, view } = useStudio();
  const [shown, setShown] = useState(PAGE);
  const cards = new Map(view.cards.map((card) => [card.id, card]));
  const byCard = new Map<CardView | undefined, ProblemView[]>([[undefined, []], ...view.cards.map(withNone)]);
  for (const problem of view.problems) byCard.get(cards.get(problem.card ?? ''))?.push(problem);
  const hasError = (problems: readonly ProblemView[]): number =>
    Number(problems.some(({ severity }) => severity === 'error'));
  const groups = [...byCard].filter(([, own]) => own.length > 0).sort(([, a], [, b]) => hasError(b) - hasError(a));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and may hold no link
    <div class="desk page by-card" tabIndex={0}>
      <PageHeading
        title="Problems"
        about="An error, in red, must be mended before the deck can be printed. A warning, in amber, is for you to judge."
      />
      <WalkInvitation />
      {groups.slice(0, shown).map(([card, problems]) => (
        <div class="of-card" key={card?.id}>
          <div>
            <h3>{card?.label ?? 'The deck'}</h3>
            {card && (
              <a href={linkTo(live.id, 'cards', card.id)} aria-label={`Open ${card.label}`}>
                Open
              </a>
            )}
          </div>
          <ProblemList problems={problems.toSorted((a, b) => hasError([b]) - hasError([a]))} placed />
        </div>
      ))}
      {groups.length > shown && (
        <Button label={`Show more (${groups.length - shown} cards to go)`} onClick={() => setShown(shown + PAGE)} />
      )}
    </div>
  );
}

function withNone(card: CardView): [CardView, ProblemView[]] {
  return [card, []];
}
