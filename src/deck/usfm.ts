import { statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { leadsOutside, listFolder, outsideError, readText } from '../core/files.js';
import { LIMITS } from '../core/limits.js';
import { hasErrors } from '../core/problem.js';
import { quote } from '../core/wording.js';
import type { Translation } from '../scripture/translation.js';
import { type AboutTranslation, translationFromUsfm, type UsfmFile } from '../scripture/usfm/index.js';
import type { Place } from './place.js';

/** Names that begin with a dot are an operating system's own notes. */
const USFM_NAME = /^[^.].*\.(?:usfm|sfm|ptx)$/i;

/** The translation in the folder or file that `usfm` names. Undefined if it has an error, which is reported. */
export function openUsfm(usfm: Place<string>, folder: string, about: AboutTranslation): Translation | undefined {
  const paths = findFiles(usfm, folder);
  const files = paths && readFiles(usfm, folder, paths);
  if (!files) return undefined;
  const { translation, problems } = translationFromUsfm(files, about);
  usfm.file.diagnostics.push(...problems);
  return hasErrors(problems) ? undefined : translation;
}

function findFiles(usfm: Place<string>, folder: string): string[] | undefined {
  const typedPath = usfm.value ?? '';
  const path = resolve(folder, typedPath.replaceAll('\\', '/'));
  try {
    if (leadsOutside(path, folder)) return usfm.refuse(outsideError(usfm.locate(), quote(typedPath)));
    if (!statSync(path).isDirectory()) return [path];
  } catch {
    const hint = "Put the translation's folder beside deck.yaml, and write its name here.";
    return usfm.error('missing-file', `There is no ${quote(typedPath)} in the deck's folder.`, hint);
  }
  const names = listFolder(path).filter((name) => USFM_NAME.test(name));
  if (names.length > 0) return names.map((name) => join(path, name));
  const hint = 'Their names end in .usfm, .sfm or .ptx. Unpack a .zip, and name the folder that holds the files.';
  return usfm.error('missing-file', `${quote(typedPath)} has no USFM files.`, hint);
}

function readFiles(usfm: Place, folder: string, paths: readonly string[]): UsfmFile[] | undefined {
  const refuse = (excess: string): undefined => {
    const message = `The translation has more than ${excess}, which is the limit.`;
    return usfm.error('too-large', message, 'Keep only the books that the deck quotes.');
  };
  if (paths.length > LIMITS.usfmFiles) return refuse(`${LIMITS.usfmFiles} files`);
  const files: UsfmFile[] = [];
  let bytes = 0;
  for (const file of paths) {
    const { value: text, diagnostics } = readText(file, folder);
    usfm.file.diagnostics.push(...diagnostics);
    if (text === undefined) continue;
    bytes += Buffer.byteLength(text);
    if (bytes > LIMITS.usfmBytes) return refuse(`${LIMITS.usfmBytes / 1024 / 1024} MB of text`);
    files.push({ file, text });
  }
  return files.length === paths.length ? files : undefined;
}
