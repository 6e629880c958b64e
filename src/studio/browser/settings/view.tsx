import type { ComponentChildren, VNode } from 'preact';
import { useState } from 'preact/hooks';
import { type Field, type FieldTable, field, quotesVerses } from '../../../deck/fields.js';
import { formFields } from '../../protocol.js';
import { useStudio } from '../context.js';
import { optionsOf, SelectInput } from '../controls.js';
import { FontControl } from '../files/font-control.js';
import { PictureControl } from '../files/picture-control.js';
import { EditForm } from '../forms/edit-form.js';
import { type ControlProps, FieldControls, isFilled } from '../forms/fields.js';
import { type Typing, useTyping } from '../forms/typing.js';
import { linkToWalk, WalkInvitation } from '../mending/invitation.js';
import { summarised, wordlessIn } from '../mending/wordless.js';
import { BibleDialog, BibleDrop, type BibleOffer } from './bible.js';
import { LanguageInput } from './language.js';
import { SizeControl } from './size.js';
import { Doubts, lacksCredit, settingsEdits, TO_TYPE, TranslationControl } from './translation.js';

export function SettingsView(): VNode {
  const studio = useStudio();
  const { live, view } = studio;
  const { fields = {}, values = {} } = view.settings ?? {};
  const typing = useTyping('the settings', values, {
    fields: { ...fields, [TO_TYPE]: field('text', 'Translation to type', '') },
  });
  const { value, changes, set } = typing;
  const [offer, setOffer] = useState<BibleOffer>();
  const {
    title,
    subtitle,
    blurb,
    site,
    logo,
    colour,
    font,
    size,
    translation,
    language,
    notice,
    numbering,
    ...others
  } = formFields(fields);
  const controls = (table: Partial<FieldTable>): VNode => (
    <FieldControls fields={table as FieldTable} values={value} onChange={set} />
  );
  const bound = (name: string): ControlProps<string> => ({
    field: fields[name] as Field,
    value: value[name] as string | undefined,
    onChange: (next) => set({ [name]: next }),
  });
  const walk = (): void => {
    if (live.view && wordlessIn(live.view).length > 0) location.hash = linkToWalk(live.id);
  };
  const adopt = (): void => {
    set({ translation: values.translation, language: values.language, notice: values.notice, [TO_TYPE]: undefined });
    setOffer(undefined);
    walk();
  };
  return (
    <div class="desk settings">
      <EditForm
        typing={typing}
        edit={settingsEdits(studio, typing)}
        label="Change the settings"
        isIncomplete={!isFilled(fields, value) || lacksCredit(value)}
        card={view.cards[0]}
        summarise={(problems) => summarised(view, problems)}
        onSaved={'translation' in changes || TO_TYPE in changes ? walk : undefined}
      >
        <h2>Settings</h2>
        <WalkInvitation />
        {controls({ title, subtitle })}
        <Part name="Look">
          <PictureControl {...bound('logo')} />
          {controls({ colour })}
          <FontControl {...bound('font')} />
          <SizeControl {...bound('size')} />
        </Part>
        {view.lists.some(quotesVerses) ? (
          <Part name="Bible">
            <TranslationControl typing={typing} />
            <Doubts typing={typing} />
            <BibleDrop onRead={setOffer} />
          </Part>
        ) : (
          <Part name="Words">
            <Speech typing={typing} />
          </Part>
        )}
        {Object.keys(others).length > 0 && <Part name="Cards">{controls(others)}</Part>}
        <Part name="Box and site">{controls({ blurb, site })}</Part>
      </EditForm>
      {offer && <BibleDialog offer={offer} onUsed={adopt} onClose={() => setOffer(undefined)} />}
    </div>
  );
}

function Part({ name, children }: { name: string; children: ComponentChildren }): VNode {
  return (
    <div class="fields part">
      <h3>{name}</h3>
      {children}
    </div>
  );
}

/** The language of a deck without verses, which a translation sets if it names one. */
function Speech({ typing: { value, set } }: { typing: Typing }): VNode {
  const { shelf } = useStudio();
  if (value.translation === undefined) {
    return <LanguageInput value={String(value.language ?? 'en')} onChange={(language) => set({ language })} />;
  }
  return (
    <SelectInput
      label="Translation"
      help="It sets the language of the books’ names."
      options={optionsOf(shelf.translations)}
      value={String(value.translation)}
      onChange={(translation) => set({ translation })}
    />
  );
}
