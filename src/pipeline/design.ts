import { join } from 'node:path';
import { readText } from '../core/files.js';
import { bundledPath } from '../core/paths.js';
import type { DataPath, Diagnostic, Location } from '../core/problem.js';
import { writtenSchema } from '../deck/schema/written.js';
import { readYaml, type YamlFile } from '../deck/yaml/read.js';
import { variablesIn } from '../layout/template/colours.js';
import type { Assets } from '../layout/template/context.js';
import { namesInTemplate } from '../layout/template/names.js';
import type { CardTemplate } from '../layout/template/types.js';
import { assetsOf, findTemplates, type Owner, type TemplateFile } from './assets.js';
import { checkFiles, templateFilesOf } from './unused-files.js';
import { checkNames } from './unused-names.js';

/** A deck's card template, with the art, fonts and pictures that it names. */
export interface Design {
  /** Undefined when a file has an error. */
  readonly template: CardTemplate | undefined;
  readonly assets: Assets;
  readonly diagnostics: Diagnostic[];
  locate(path: DataPath): Location;
}

type TemplateYaml = YamlFile<Partial<CardTemplate>>;
const bundledTemplates = new Map<string, { text: string; read: TemplateYaml }>();

/** The studio and every edit ask again and again, so a bundled file is parsed only when its text has changed. */
function readTemplate({ file, root }: TemplateFile): TemplateYaml {
  const text = root === bundledPath('templates') ? readText(file, root).value : undefined;
  const known = bundledTemplates.get(file);
  if (known && known.text === text) return known.read;
  const read: TemplateYaml = readYaml(file, writtenSchema('card-template'), root, text);
  if (text !== undefined) bundledTemplates.set(file, { text, read });
  return read;
}

/** Of entries with one name, that of the earliest file. */
function merge(files: readonly TemplateYaml[]): CardTemplate {
  const merged = <Key extends keyof CardTemplate>(key: Key): CardTemplate[Key] =>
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
  };
}

/** The deck's own template files, and the entries of its own `cards.yaml`, that take no effect. */
function findUnused({ deck, folder }: Owner, yamlFiles: readonly TemplateYaml[]): Diagnostic[] {
  const files = templateFilesOf(folder, deck.kind);
  if (files.length === 0) return [];
  const names = namesInTemplate(merge(yamlFiles));
  // Art may lie in a folder of any name, if the template names it.
  for (const file of new Set([...files, ...[...names.art].map((name) => `templates/art/${name}.svg`)])) {
    if (!file.endsWith('.svg')) continue;
    for (const colour of variablesIn(readText(file, folder).value ?? '')) names.colours.add(colour);
  }
  const [own, ...bundled] = yamlFiles;
  const unusedNames = own && bundled.length > 0 ? checkNames(own, merge(bundled), names) : [];
  return [...checkFiles(folder, deck.kind, files, names.art), ...unusedNames];
}

/**
 * The bundled `cards.yaml` of the deck's kind, with each entry that the deck's own `cards.yaml` has put in its place.
 * `assets` may be an earlier design's, if none of their files has changed.
 */
export function openDesign(owner: Owner, assets: Assets = assetsOf(owner)): Design {
  const files = findTemplates(owner, 'cards.yaml').map(readTemplate);
  const isSound = files.every(({ value }) => value);
  return {
    template: isSound ? merge(files) : undefined,
    assets,
    diagnostics: [...files.flatMap(({ diagnostics }) => diagnostics), ...(isSound ? findUnused(owner, files) : [])],
    locate(path: DataPath): Location {
      const [section, name = ''] = path as [keyof CardTemplate, string?];
      const holder = files.find(({ value }) => Object.hasOwn(value?.[section] ?? {}, name));
      return holder?.locate(path) ?? { file: join(owner.folder, 'deck.yaml'), line: 1, column: 1 };
    },
  };
}
