import { keysFor } from '../../deck/excerpts.js';
import { hasVerses } from '../../deck/fields.js';
import type { LoadedDeck } from '../../deck/load.js';
import { parseIn, placeIn } from '../../deck/numbering.js';
import { isMapping } from '../../deck/yaml/values.js';
import { kindOf } from '../../kinds/index.js';
import { formatReference } from '../../rules/references.js';
import { findBundled } from '../../scripture/bundled.js';
import { lookUpPassage } from '../../scripture/look-up.js';
import type { QuotationReply } from './protocol.js';

/** The verse of a card, of one of its fields or of a setting, by the `list`, `index` and `field` of its problem. */
export function quotationAt(loaded: LoadedDeck, query: URLSearchParams): QuotationReply {
  const { bible } = loaded;
  const typed = typedAt(loaded, query);
  const { ref, text } = isMapping(typed) ? typed : { ref: typed, text: undefined };
  const parsed = bible && typeof ref === 'string' ? parseIn(bible, ref) : undefined;
  if (!bible || !parsed?.ok) return { ok: false, problems: [] };
  const { passage } = placeIn(bible, parsed.value);
  const found = bible.translation && lookUpPassage(bible.translation, passage);
  const excerpts = isMapping(text) ? (text as Record<string, string>) : {};
  const own = keysFor(bible.credit.translation, excerpts);
  const others = Object.entries(excerpts).flatMap(([key, words]) =>
    own.includes(key) ? [] : { translation: findBundled(key)?.name ?? key, words: String(words) },
  );
  const reference = formatReference(passage, bible.bookNames);
  return { ok: true, problems: [], reference, whole: found?.ok ? found.value : undefined, others };
}

function typedAt({ deck, entries, settings }: LoadedDeck, query: URLSearchParams): unknown {
  const list = kindOf(deck).lists.find(({ name }) => name === query.get('list'));
  const holder: unknown = list ? entries[list.name]?.[Number(query.get('index'))]?.value : settings;
  const field = query.get('field') ?? '';
  if (list && hasVerses(list) && list.fields[field]?.type !== 'verse') return holder;
  return isMapping(holder) && Object.hasOwn(holder, field) ? holder[field] : undefined;
}
