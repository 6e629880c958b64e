import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { readText } from '../core/files.js';
import { bundledPath } from '../core/paths.js';
import type { Diagnostic, Location } from '../core/problem.js';
import type { LoadedDeck } from '../deck/index.js';
import { writtenSchema } from '../deck/schema/written.js';
import { readYaml, type YamlFile } from '../deck/yaml/read.js';
import { variablesIn } from '../layout/template/colours.js';
import { namesInTemplate } from '../layout/template/names.js';
import type { KeyPath } from '../layout/template/problem.js';
import type { CardTemplate } from '../layout/template/types.js';
import { checkFiles, templateFilesOf } from './unused-files.js';
import { checkNames } from './unused-names.js';

/** A template's file, and the folder that reading it may not leave. */
export interface TemplateFile {
  readonly file: string;
  readonly root: string;
}

type Owner = Pick<LoadedDeck, 'deck' | 'folder'>;

/** Where a deck's templates may be: its own folder, those of its kind, and those of all kinds. */
export function templateFolders({ deck, folder }: Owner): TemplateFile[] {
  const bundled = bundledPath('templates');
  return [
    { file: join(folder, 'templates'), root: folder },
    { file: join(bundled, deck.kind), root: bundled },
    { file: bundled, root: bundled },
  ];
}

function exists(file: string): boolean {
  try {
    // Not following a link, so that a broken one is reported instead of passed over.
    return lstatSync(file, { throwIfNoEntry: false }) !== undefined;
  } catch {
    return false;
  }
}

function findAll(owner: Owner, relativePath: string): TemplateFile[] {
  const steps = relativePath.split(/[\\/]/);
  if (steps.includes('..')) return [];
  return templateFolders(owner)
    .map(({ file, root }) => ({ file: join(file, ...steps), root }))
    .filter(({ file }) => exists(file));
}

/** The deck's own file of this name, or else the bundled one. */
export function findTemplate(owner: Owner, relativePath: string): TemplateFile | undefined {
  return findAll(owner, relativePath)[0];
}

export interface LoadedTemplate {
  /** Undefined when a file has an error. */
  readonly template: CardTemplate | undefined;
  readonly diagnostics: Diagnostic[];
  locate(path: KeyPath): Location;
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

/** The bundled `cards.yaml` of the deck's kind, with each entry that the deck's own `cards.yaml` has put in its place. */
export function loadCardTemplate(owner: Owner): LoadedTemplate {
  const files = findAll(owner, 'cards.yaml').map(readTemplate);
  const isSound = files.every(({ value }) => value);
  return {
    template: isSound ? merge(files) : undefined,
    diagnostics: [...files.flatMap(({ diagnostics }) => diagnostics), ...(isSound ? findUnused(owner, files) : [])],
    locate(path: KeyPath): Location {
      const [section, name = ''] = path as [keyof CardTemplate, string?];
      const holder = files.find(({ value }) => Object.hasOwn(value?.[section] ?? {}, name));
      return holder?.locate(path) ?? { file: join(owner.folder, 'deck.yaml'), line: 1, column: 1 };
    },
  };
}
