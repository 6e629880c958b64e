// What every tool does: it starts from its page's data and messages, and keeps its state across reloads.

import { IntlMessageFormat } from 'intl-messageformat';
import { type ComponentChild, render } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import * as v from 'valibot';
import { conjoined } from '../../rules/wording.js';
import { type ToolWords, UNSAVED } from '../shared.js';
import { keepSaves } from './keep-saves.js';

export type Change<State> = (changes: Partial<State>) => void;
/** Whether the last change reached the phone's storage. */
export type WasSaved = () => boolean;

function pageJson<T>(id: string): T {
  return JSON.parse(document.getElementById(id)?.textContent ?? 'null');
}

export function mount<Data>(tool: (data: Data) => ComponentChild): void {
  const place = document.getElementById('tool');
  if (place) render(tool(pageJson('data')), place);
}

const words = pageJson<ToolWords>('words');
const parsed = Object.entries(words.messages);
const messages = new Map(parsed.map(([key, [language, parts]]) => [key, new IntlMessageFormat(parts, language)]));

/** A message of one of the sections that the page was given. */
export function say(key: string, values?: Readonly<Record<string, string | number | boolean>>): string {
  const message = messages.get(key);
  if (!message) throw new Error(`This page has no message "${key}".`);
  return String(message.format({ ...words.names, ...values }));
}

export function sayList(items: readonly string[], joiner: 'and' | 'or'): string {
  if (items.length < 2) return items.join('');
  const key = `site.tool.list.${joiner}`;
  const [language = 'en'] = words.messages[key] ?? [];
  const firsts = items.slice(0, -1).join(say('site.tool.list.separator'));
  return conjoined(firsts, items.at(-1) ?? '', language, (others, last) => say(key, { others, last }));
}

/** Where storage is full or forbidden, the state lasts only as long as the page. */
function warnOfNoStorage(): void {
  if (document.getElementById(UNSAVED)) return;
  const textContent = say('site.tool.unsaved');
  const warning = { id: UNSAVED, className: 'panel notice', role: 'alert', textContent };
  document.getElementById('tool')?.before(Object.assign(document.createElement('p'), warning));
}

/** Undefined where storage is forbidden. */
function storedText(key: string): string | null | undefined {
  try {
    return localStorage.getItem(key);
  } catch {
    return undefined;
  }
}

function parseSave<State>(shape: SavedShape<State>, json: string | null | undefined): State | undefined {
  try {
    return v.parse(shape, JSON.parse(json ?? 'null'));
  } catch {
    return undefined;
  }
}

function keyOf(name: string): string {
  return `versedeck ${new URL('.', location.href).pathname} ${name}`;
}

export function readSaved<State>(name: string, shape: SavedShape<State>): State | undefined {
  return parseSave(shape, storedText(keyOf(name)));
}

/** Of all that this deck's tools have saved. */
export function savedNames(): string[] {
  const prefix = keyOf('');
  const keys = storedText(prefix) === undefined ? [] : Object.keys(localStorage);
  return keys.flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : []));
}

export function removeSaved(name: string): void {
  if (storedText(keyOf(name))) localStorage.removeItem(keyOf(name));
}

/** State that is saved at each change, for this deck at this address. What does not fit `shape` is passed over. */
export function useSaved<State>(
  name: string,
  shape: SavedShape<State>,
  fresh: State,
): [State, Change<State>, WasSaved] {
  const key = keyOf(name);
  /** What was in storage when this page last read or wrote it. */
  const known = useRef<string | null | undefined>(undefined);
  const readNews = (): State | undefined => {
    const json = storedText(key);
    if (json === known.current) return undefined;
    known.current = json;
    return parseSave(shape, json);
  };
  const [state, setState] = useState(() => readNews() ?? fresh);
  const latest = useRef(state);
  const show = (next: State): void => {
    latest.current = next;
    setState(next);
  };
  const screenIsOld = useRef(false);
  screenIsOld.current = false;
  const catchUp = (): void => {
    const news = readNews();
    if (news === undefined) return;
    screenIsOld.current = true;
    show(news);
    // A question that is open was about the old state, which its answer would bring back.
    document.querySelector<HTMLDialogElement>('dialog.ask')?.close();
  };

  // Another tab may have played on, and so may this one before Back brought the page out of the browser's memory.
  useLayoutEffect(() => {
    const events = ['storage', 'pageshow', 'visibilitychange'];
    for (const event of events) addEventListener(event, catchUp);
    return () => {
      for (const event of events) removeEventListener(event, catchUp);
    };
  }, [key]);

  const wasSaved = useRef(false);
  const change: Change<State> = (changes) => {
    wasSaved.current = false;
    // A tab that was asleep has not heard the news, and a tap on its old screen must not write over it.
    catchUp();
    if (screenIsOld.current) return;
    show({ ...latest.current, ...changes });
    try {
      const json = JSON.stringify(latest.current);
      localStorage.setItem(key, json);
      known.current = json;
      document.getElementById(UNSAVED)?.remove();
      wasSaved.current = true;
      if (Object.keys(changes).length > 0) keepSaves(say);
    } catch {
      warnOfNoStorage();
    }
  };
  // A fresh state may hold a shuffle, which a reload must not deal again.
  useLayoutEffect(() => change({}), [key]);
  return [state, change, () => wasSaved.current];
}

/** When `screen` changes, goes to the top, and takes the focus there if the control that had it has gone. */
export function useNewScreen(screen: string): void {
  const shown = useRef(screen);
  useLayoutEffect(() => {
    if (shown.current === screen) return;
    shown.current = screen;
    if (document.activeElement === document.body) document.querySelector('main')?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [screen]);
}

/** Reads a save. It may fill in or convert what an earlier release stored. */
export type SavedShape<State> = v.GenericSchema<unknown, State>;

/** A test of saved state, which may be damaged, or left by another version of the deck. */
export type Guard<T> = v.GenericSchema<T>;

export function text(longest: number = 1000): Guard<string> {
  return v.pipe(v.string(), v.maxLength(longest));
}

export function whole(least: number, most: number): Guard<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

export function listOf<T>(item: Guard<T>, fewest: number = 0, most: number = 10_000): Guard<readonly T[]> {
  return v.pipe(v.array(item), v.minLength(fewest), v.maxLength(most));
}

export function where<T>(shape: Guard<T>, holds: (value: T) => boolean): Guard<T> {
  return v.pipe(shape, v.check(holds));
}

export function allDifferent(items: readonly unknown[]): boolean {
  return new Set(items).size === items.length;
}
