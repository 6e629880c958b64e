import { isUtf8 } from 'node:buffer';
import { createHash } from 'node:crypto';
import { existsSync, statSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { leadsOutside, listFolder, outsideError, readBytes, startOf, textIn } from '../core/files.js';
import { LIMITS } from '../core/limits.js';
import type { Diagnostic } from '../core/problem.js';
import { decodeVerbatim } from '../core/text.js';
import { quote } from '../core/wording.js';
import { sum } from '../rules/lists.js';
import { listed, withCommas } from '../rules/wording.js';
import type { Translation } from '../scripture/translation.js';
import { type AboutTranslation, translationFromUsfm, type UsfmFile } from '../scripture/usfm/index.js';
import { importBibleHint, unimportedFormat } from './bible-import/sniff.js';
import type { Place } from './place.js';

/** Names that begin with a dot are an operating system's own notes. */
export const USFM_NAME: RegExp = /^[^.].*\.(?:usfm|sfm|ptx)$/i;
const MOST_FAULTS_SHOWN = 3;

/** The translation in the folder or file that `usfm` names. Undefined if it cannot be opened, which is reported. */
export function openUsfm(
  usfm: Place<string>,
  folder: string,
  about: AboutTranslation,
  unsaved?: readonly UsfmFile[],
): Translation | undefined {
  const paths = unsaved ? undefined : findFiles(usfm, folder);
  const opened = paths
    ? areAllowed(usfm, folder, paths) && openFiles(folder, paths, about)
    : unsaved && translationFromUsfm(unsaved, about);
  if (!opened) return undefined;
  if (opened.problems.length > 0) summarise(usfm, opened.problems);
  return opened.translation;
}

type Opened = ReturnType<typeof translationFromUsfm>;

/** An edit loads its deck twice, and the studio at every save. Hashing a Bible is much quicker than reading it. */
let latest: { readonly key: string; readonly opened: Opened } | undefined;

function openFiles(folder: string, paths: readonly string[], about: AboutTranslation): Opened {
  const hash = createHash('sha1').update(JSON.stringify([about, paths]));
  for (const file of paths) {
    const { value: bytes = '' } = readBytes(file, folder, LIMITS.usfmFileBytes);
    hash.update(`${bytes.length}:`).update(bytes);
  }
  const key = hash.digest('hex');
  if (latest?.key !== key) latest = { key, opened: translationFromUsfm(readFiles(folder, paths), about) };
  return latest.opened;
}

function findFiles(usfm: Place<string>, folder: string): string[] | undefined {
  const typedPath = usfm.value ?? '';
  const path = resolve(folder, typedPath.replaceAll('\\', '/'));
  try {
    if (leadsOutside(path, folder)) return usfm.refuse(outsideError(usfm.locate(), quote(typedPath)));
    if (!statSync(path).isDirectory()) return refuseUnimported(usfm, folder, path) ? undefined : [path];
  } catch {
    const hint = "Put the translation's folder beside deck.yaml, and write its name here.";
    return usfm.error('missing-file', `There is no ${quote(typedPath)} in the deck's folder.`, hint);
  }
  const names = listFolder(path).filter((name) => USFM_NAME.test(name));
  if (names.length > 0) return names.map((name) => join(path, name));
  if (refuseUnimported(usfm, folder, path)) return undefined;
  const hint = 'Their names end in .usfm, .sfm or .ptx. Unpack a .zip, and name the folder that holds the files.';
  return usfm.error('missing-file', `${quote(typedPath)} has no USFM files.`, hint);
}

/** Whether this is a Bible in a form that must first be imported, which is reported. */
function refuseUnimported(usfm: Place<string>, folder: string, path: string): boolean {
  const format = unimportedFormat(path);
  if (!format) return false;
  const hint = importBibleHint(folder, path);
  usfm.error('not-usfm', `${quote(usfm.value)} is ${format}, and a deck reads only USFM files.`, hint);
  return true;
}

/** Whether the files may be read: they lie in the deck's folder, and are within the limits. If not, it is reported. */
function areAllowed(usfm: Place, folder: string, paths: readonly string[]): boolean {
  const refuse = (excess: string): false => {
    const message = `The translation has more than ${excess}, which is the limit.`;
    usfm.error('too-large', message, 'Keep only the books that the deck quotes.');
    return false;
  };
  if (paths.length > LIMITS.usfmFiles) return refuse(`${LIMITS.usfmFiles} files`);
  const present = paths.filter((path) => existsSync(path));
  const outside = present.filter((path) => leadsOutside(path, folder));
  usfm.file.diagnostics.push(...outside.map((path) => outsideError(startOf(path), basename(path))));
  if (outside.length > 0) return false;
  const bytes = sum(present.map((path) => statSync(path).size));
  return bytes <= LIMITS.usfmBytes || refuse(`${LIMITS.usfmBytes / 1024 / 1024} MB of text`);
}

function* readFiles(folder: string, paths: readonly string[]): Generator<UsfmFile> {
  for (const file of paths) {
    const { value: bytes, diagnostics: unread } = readBytes(file, folder, LIMITS.usfmFileBytes);
    // The reader tidies the verses alone, which are a twentieth of an aligned text.
    const { value: text, diagnostics = unread } = (bytes && textIn(bytes, file, decodeVerbatim)) ?? {};
    const cause = diagnostics[0] ?? (bytes && declaredEncoding(bytes));
    const fault = cause && { message: cause.message.replace(/\.$/, ''), hint: cause.hint };
    // The codes of its books are in ASCII, whatever its encoding.
    yield { file, text: text ?? bytes?.toString('latin1') ?? '', fault };
  }
}

/** Polish or Turkish in its own code page would pass for Windows-1252, with a few wrong letters. */
function declaredEncoding(bytes: Buffer): UsfmFile['fault'] {
  const name = /\\ide +([\w -]{1,40})/.exec(bytes.toString('latin1', 0, 2000))?.[1]?.trim();
  if (!name || /1252|8859-1$|latin-?1$|utf|65001/i.test(name) || isUtf8(bytes)) return undefined;
  return { message: `The file is saved as ${name}, which is not read`, hint: 'Open it, and save it as UTF-8.' };
}

/** One warning for them all: a card that a fault stops has an error of its own. */
function summarise(usfm: Place, faults: readonly Diagnostic[]): void {
  const shown = faults
    .slice(0, MOST_FAULTS_SHOWN)
    .map(({ file, line, message }) => `${basename(file)}:${line} (${message})`);
  const rest = faults.length - shown.length;
  const list = listed(rest > 0 ? [...shown, `${withCommas(rest)} more`] : shown, 'and');
  const count = faults.length === 1 ? 'a fault' : `${withCommas(faults.length)} faults`;
  const hint = 'A fault stops only a card that quotes its place, and that card then has an error of its own.';
  usfm.warn('bad-usfm', `The USFM has ${count}: ${list}.`, hint, { faults: faults.length });
}
