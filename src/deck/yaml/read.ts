import { basename, resolve } from 'node:path';
import { type FileContent, readText, startOf, tooLarge } from '../../core/files.js';
import { LIMITS, TOO_MANY_PROBLEMS } from '../../core/limits.js';
import { type DataPath, type Diagnostic, error, hasErrors, type Location } from '../../core/problem.js';
import { isObject } from '../../core/records.js';
import { tidyText } from '../../core/text.js';
import { explainViolation } from '../schema/messages.js';
import { findViolations, type Schema } from '../schema/violations.js';
import { type ParsedYaml, parseYaml } from './parse.js';
import { findMisreadTexts } from './texts.js';
import { findSlip } from './traps.js';
import type { Mapping } from './values.js';

/** A value from which all that its schema refused has been taken out, so that the rest can still be checked. */
type Accepted<T> = T extends readonly (infer Item)[]
  ? (Accepted<Item> | undefined)[]
  : T extends object
    ? { [Key in keyof T]?: Accepted<T[Key]> }
    : T;

export interface YamlFile<T> {
  /** Undefined if there is any error. */
  readonly value: T | undefined;
  readonly accepted: Accepted<T> | undefined;
  readonly diagnostics: Diagnostic[];
  /** The place of the value at `path`, or of the nearest thing that holds it. */
  locate(path: DataPath): Location;
  /** Whether something at or under `path` was refused, so that its absence needs no second message. */
  isFaulty(path: DataPath): boolean;
}

/** The studio and an edit load a deck again with one file changed, and parsing is most of the work. */
const lastRead = new WeakMap<Schema, { path: string; text: string; yaml: YamlFile<unknown> }>();

/** Reads a YAML file inside `root`, or `override` in its place, and checks it against a schema. */
export function readYaml<T = unknown>(file: string, schema: Schema, root: string, override?: string): YamlFile<T> {
  const path = resolve(root, file);
  const { value: text, diagnostics } = override === undefined ? readText(path, root) : acceptText(path, override);
  if (text === undefined) return unread(path, diagnostics);
  if (text.trim() === '') return unread(path, [emptyFile(path, schema)]);
  const last = lastRead.get(schema);
  const yaml = last?.path === path && last.text === text ? last.yaml : validate(parseYaml(path, text), schema);
  lastRead.set(schema, { path, text, yaml });
  // Later checks add their problems to the list.
  return { ...(yaml as YamlFile<T>), diagnostics: [...yaml.diagnostics] };
}

function validate<T>(parsed: ParsedYaml, schema: Schema): YamlFile<T> {
  const { source } = parsed;
  if (parsed.value === undefined) return unread(source.file, parsed.diagnostics);
  const diagnostics = [...parsed.diagnostics, ...findMisreadTexts(parsed, schema)];
  let value: unknown = parsed.value;
  if (value === null) {
    // A list whose last entry has been deleted leaves only its comments.
    value = [];
    if (!takesEmptyList(schema)) return unread(source.file, [emptyFile(source.file, schema)]);
  }
  const slipLines = new Set<number>();
  const faulty = new Set<string>();
  const { violations, isAll } = findViolations(schema, value);
  if (violations.length > 0) value = structuredClone(value);
  for (const violation of violations) {
    const { path, part, data, keyword, subject } = violation;
    const at = source.at(source.offsetOf(path, part), subject);
    // An entry whose syntax is broken is undefined, and has had its message.
    if (keyword !== 'type' || data !== undefined) {
      const slip = findSlip(at);
      if (!slip || !slipLines.has(at.line)) diagnostics.push(slip ?? explainViolation(violation, at));
      if (slip) slipLines.add(at.line);
    }
    for (let length = 0; length <= subject.length; length++) faulty.add(subject.slice(0, length).join('/'));
    if (keyword !== 'required') value = without(value, path);
  }
  if (!isAll) {
    const last = diagnostics.at(-1) ?? startOf(source.file);
    return unread(source.file, [...diagnostics, { ...last, severity: 'error', ...TOO_MANY_PROBLEMS }]);
  }
  return {
    value: hasErrors(diagnostics) ? undefined : (value as T),
    accepted: value as Accepted<T> | undefined,
    diagnostics,
    locate: (path) => source.at(source.offsetOf(path), path),
    isFaulty: (path) => value === undefined || (faulty.size > 0 && faulty.has(path.join('/'))),
  };
}

function without(root: unknown, path: DataPath): unknown {
  const last = path.at(-1);
  if (last === undefined) return undefined;
  const holder = path.slice(0, -1).reduce((value, step) => (value as Mapping | undefined)?.[step], root);
  if (isObject(holder)) delete holder[last];
  return root;
}

function acceptText(path: string, text: string): FileContent<string> {
  return Buffer.byteLength(text) > LIMITS.fileBytes ? tooLarge(path) : { value: tidyText(text), diagnostics: [] };
}

function takesEmptyList(schema: Schema): boolean {
  return findViolations(schema, []).violations.length === 0;
}

function emptyFile(path: string, schema: Schema): Diagnostic {
  const hint = `Was it saved? Fill it in${takesEmptyList(schema) ? '; a list that has no entries yet is written []' : ''}.`;
  return error(startOf(path), 'empty-file', `${basename(path)} is empty.`, hint);
}

function unread<T>(path: string, diagnostics: Diagnostic[]): YamlFile<T> {
  return { value: undefined, accepted: undefined, diagnostics, locate: () => startOf(path), isFaulty: () => true };
}
