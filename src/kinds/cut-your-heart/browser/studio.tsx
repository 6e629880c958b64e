import type { VNode } from 'preact';
import type { Sword } from '../../../rules/decks.js';
import { entriesOf, useStudio } from '../../../studio/browser/context.js';
import { optionsOf, TextInput } from '../../../studio/browser/controls.js';
import { type ControlProps, FieldControls, Menu, Rows } from '../../../studio/browser/forms/fields.js';
import type { KindParts } from '../../../studio/browser/kind-parts.js';
import { ANSWER, HEARTS } from '../fields.js';
import { MappingView } from './mapping.js';

type TypedAnswer = Partial<Sword['answers'][number]>;

/** The hearts that one sword answers, each with its reason. No heart can be chosen twice. */
function AnswersControl({ value = [], onChange }: ControlProps<readonly TypedAnswer[]>): VNode {
  const hearts = entriesOf(useStudio().view, HEARTS.name);
  const free = hearts.filter(({ id }) => !value.some(({ heart }) => heart === id));
  const next = free[0] && { label: 'Answer a heart', item: { heart: free[0].id } };
  const { heart: heartField, reason, ...others } = ANSWER;
  return (
    <Rows<TypedAnswer> legend="Hearts that it answers" noun="heart" next={next} value={value} onChange={onChange}>
      {(answer, change) => (
        <>
          <Menu
            field={heartField}
            options={optionsOf(hearts.filter((heart) => heart.id === answer.heart || free.includes(heart)))}
            value={answer.heart}
            onChange={(heart) => change({ ...answer, heart })}
          />
          <div class="more">
            <TextInput
              label={reason.label}
              value={answer.reason ?? ''}
              onChange={(text) => change({ ...answer, reason: text || undefined })}
            />
            <FieldControls fields={others} values={answer} onChange={(changes) => change({ ...answer, ...changes })} />
          </div>
        </>
      )}
    </Rows>
  );
}

const GUIDE = {
  one: 'Counsel Guide',
  several: 'Counsel Guide',
  note: 'It lists the swords that answer this heart.',
  link: { text: 'Change the answers', section: 'mapping' },
};

export default {
  sections: [
    {
      id: 'mapping',
      name: 'Hearts and swords',
      icon: { strokes: 'M4 4h16v16H4ZM4 9.3h16M4 14.7h16M9.3 4v16M14.7 4v16' },
      View: MappingView,
    },
  ],
  controls: { answers: AnswersControl },
  groups: {
    hearts: { goesWith: 'its answers' },
    tieBreakers: { one: 'Tie-breaker', several: 'Sun and Moon' },
    guide: GUIDE,
    'guide-front': GUIDE,
    care: { one: 'Care card', several: 'Care card', note: 'Its words are the messages under cards.care.' },
  },
} satisfies KindParts;
