// A verse among other fields, such as a motto. Its words are picked from the Bible, as a card's own are.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Field } from '../../../deck/fields.js';
import { flatFields } from '../../../deck/flat-fields.js';
import type { FormValues, PassageReply } from '../../protocol.js';
import { useStudio } from '../context.js';
import { Button, TextInput } from '../controls.js';
import { useReply } from '../hooks.js';
import { addressOf } from '../live.js';
import { WordsPicker } from './excerpt.js';
import { type ControlProps, FieldControls } from './fields.js';

/** The other parts are asked for once there is a reference. Without one, there is no such verse. */
export function QuotationControl({ field, value, onChange }: ControlProps<FormValues>): VNode {
  const { live, view } = useStudio();
  const [ref, text] = [String(value?.ref ?? ''), value?.text as string | undefined];
  const query = { ref, translation: String(view.settings?.values.translation) };
  const address = ref.trim() && !view.typedWords ? addressOf(live.id, 'passage', query) : undefined;
  const { reply, isCurrent } = useReply<PassageReply>(address, undefined, { isEager: true });
  const verse = reply?.verse;
  const change = (changes: FormValues): void => {
    const next = { ...value, ...changes };
    onChange(next.ref === undefined ? undefined : next);
  };

  // Words belong to a passage. While the reference is another they are set aside, so that no keystroke loses them.
  const wordsByPassage = useRef(new Map<string, string | undefined>());
  const isRetyped = useRef(false);
  useLayoutEffect(() => {
    if (!verse || !isCurrent) return;
    if (!isRetyped.current) return void wordsByPassage.current.set(verse.osis, text);
    isRetyped.current = false;
    // Until the first answer has come, the words may yet be this passage's.
    const words = wordsByPassage.current.get(verse.osis) ?? (text && verse.text.includes(text) ? text : undefined);
    if (words !== text) change({ text: words });
  });
  const retype = (typed: string): void => {
    isRetyped.current = true;
    change({ ref: typed || undefined });
  };

  const { ref: _ref, text: words, ...others } = partsOf(field);
  const typed = { ...(words as Field), help: 'They cannot be checked, so copy them with care.', required: true };
  return (
    <>
      <TextInput label={field.label} help={value ? field.help : HELP} optional value={ref} onChange={retype} />
      {value && (
        <fieldset class="fields parts" aria-label={`${field.label}: its words`}>
          {view.typedWords && <FieldControls fields={{ text: typed }} values={value} onChange={change} />}
          {verse && (
            <WordsPicker
              key={verse.osis}
              verse={verse}
              value={text ?? ''}
              onChange={(picked) => change({ text: picked === verse.text ? undefined : picked })}
            />
          )}
          {verse && text === '' && <Button label="Use the whole verse" onClick={() => change({ text: undefined })} />}
          <FieldControls fields={others} values={value} onChange={change} />
        </fieldset>
      )}
    </>
  );
}

const HELP = 'A reference, such as John 3:16.';

/** Each is labelled as its column in a spreadsheet is, since a card may have several verses. */
function partsOf(field: Field): Record<string, Field> {
  const columns = flatFields({ verse: { ...field, type: 'verse' } });
  const parts = Object.entries(field.fields ?? {}).map(([name, part]) => [
    name,
    { ...part, ...columns[`verse.${name}`] },
  ]);
  return Object.fromEntries(parts);
}
