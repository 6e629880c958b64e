import { join } from 'node:path';
import type { CardSize } from '../core/card-size.js';
import { readText } from '../core/files.js';
import { memoize } from '../core/memoize.js';
import { bundledPath } from '../core/paths.js';
import { precompiled } from '../core/precompiled.js';
import type { DataPath, Diagnostic, Location } from '../core/problem.js';
import { tidyColour } from '../deck/entries.js';
import type { LoadedDeck } from '../deck/load.js';
import { writtenSchema } from '../deck/schema/violations.js';
import { readYaml, type YamlFile } from '../deck/yaml/read.js';
import type { Assets } from '../layout/template/context.js';
import type { CardTemplate } from '../layout/template/types.js';
import { assetsOf, findTemplates, type TemplateFile } from './assets.js';
import { unreadRulebooks } from './rulebook-file.js';
import { findUnused } from './unused.js';

/** A deck's card template, with the art, fonts and pictures that it names. */
export interface Design {
  /** Undefined when a file has an error. */
  readonly template: CardTemplate | undefined;
  readonly assets: Assets;
  readonly diagnostics: Diagnostic[];
  locate(path: DataPath): Location;
}

type Sections = Omit<CardTemplate, 'writtenFor'>;
type WrittenTemplate = Partial<Sections> & { readonly writtenFor?: CardSize | readonly CardSize[] };
type TemplateYaml = Pick<YamlFile<WrittenTemplate>, 'value' | 'diagnostics' | 'locate'>;
const bundledTemplates = new Map<string, TemplateYaml>();

function parseTemplate({ file, root }: TemplateFile, text?: string): TemplateYaml {
  return readYaml<WrittenTemplate>(file, writtenSchema('card-template'), root, text);
}

/** The studio and every edit ask again and again, so a bundled file is read only when its text has changed. */
function readTemplate(template: TemplateFile): TemplateYaml {
  const { file, root } = template;
  const text = root === bundledPath('templates') ? readText(file, root).value : undefined;
  if (text === undefined) return parseTemplate(template);
  const read = bundledTemplates.get(file + text) ?? soundTemplate(template, text) ?? parseTemplate(template, text);
  bundledTemplates.set(file + text, read);
  return read;
}

/** One that the build has checked is parsed only to find the line of a problem. */
function soundTemplate(template: TemplateFile, text: string): TemplateYaml | undefined {
  const value = precompiled<WrittenTemplate>(text);
  const parsed = memoize((source: string) => parseTemplate(template, source));
  const locate = (path: DataPath): Location => parsed(text).locate(path);
  return value && { value, diagnostics: [], locate };
}

/** Of entries with one name, that of the earliest file. That file is for the `usual` size, unless it names another. */
function merge(files: readonly TemplateYaml[], usual?: CardSize): CardTemplate {
  const merged = <Key extends keyof Sections>(key: Key): CardTemplate[Key] =>
    Object.fromEntries(
      files.toReversed().flatMap(({ value }) => Object.entries(value?.[key] ?? {})),
    ) as CardTemplate[Key];
  return {
    fonts: merged('fonts'),
    colours: merged('colours'),
    savingColours: merged('savingColours'),
    look: merged('look'),
    parts: merged('parts'),
    faces: merged('faces'),
    writtenFor: Object.fromEntries(
      files.toReversed().flatMap((file) => {
        const sizes = file.value?.writtenFor ?? (file === files[0] ? usual : undefined) ?? [];
        return Object.keys(file.value?.faces ?? {}).map((face) => [face, [sizes].flat()]);
      }),
    ),
  };
}

/** Each kind says, in a template of its own, what follows the `colour` of deck.yaml. It replaces no face of the deck's `own`. */
function inChosenColour(template: CardTemplate, { deck, settings }: LoadedDeck, own?: TemplateYaml): CardTemplate {
  if (typeof settings.colour !== 'string') return template;
  const root = bundledPath('templates');
  const { value } = readTemplate({ file: join(root, deck.kind, 'settings', 'colour.yaml'), root });
  const chosen = { chosen: tidyColour(settings.colour), deep: { mix: 'chosen', with: 'black', share: '76%' } };
  return {
    ...template,
    colours: { ...template.colours, ...chosen, ...value?.colours },
    savingColours: { ...template.savingColours, ...value?.savingColours },
    look: { ...template.look, ...value?.look },
    parts: { ...template.parts, ...value?.parts },
    faces: { ...template.faces, ...value?.faces, ...own?.value?.faces },
  };
}

/**
 * The bundled `cards.yaml` of the deck's kind, with each entry that the deck's own `cards.yaml` has put in its place.
 * `assets` may be an earlier design's, if none of their files has changed.
 */
export function openDesign(loaded: LoadedDeck, assets: Assets = assetsOf(loaded)): Design {
  const files = findTemplates(loaded, 'cards.yaml').map(readTemplate);
  const own = files.length > 1 ? files[0] : undefined;
  const written = files.every(({ value }) => value) ? merge(files, own && loaded.size) : undefined;
  const template = written && inChosenColour(written, loaded, own);
  const unused = written ? findUnused(loaded, written, merge(files.filter((file) => file !== own)), own) : [];
  return {
    template,
    assets,
    diagnostics: [...files.flatMap(({ diagnostics }) => diagnostics), ...unused, ...unreadRulebooks(loaded)],
    locate(path: DataPath): Location {
      const [section, name = ''] = path as [keyof Sections, string?];
      const holder = files.find(({ value }) => Object.hasOwn(value?.[section] ?? {}, name));
      return holder?.locate(path) ?? { file: join(loaded.folder, 'deck.yaml'), line: 1, column: 1 };
    },
  };
}
