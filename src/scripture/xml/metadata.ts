// The files beside a Bible's books that say what it is: the Digital Bible Library's metadata and Paratext's settings.
import type { Closer, Tag } from './parse.js';
import type { Credits, UsfmWriter } from './writer.js';

export const METADATA_ROOTS: readonly string[] = ['dblmetadata', 'scripturetext'];

/** By an element's path from the outermost one. */
const CREDITS = new Map<string, keyof Credits>([
  ['identification/abbreviationlocal', 'initials'],
  ['identification/abbreviation', 'initials'],
  ['identification/namelocal', 'title'],
  ['identification/name', 'title'],
  ['language/iso', 'language'],
  ['copyright', 'rights'],
  ['name', 'initials'],
  ['fullname', 'title'],
  ['languageisocode', 'language'],
]);

export function openMetadata(tag: Tag, out: UsfmWriter): Closer | undefined {
  if (/^(?:p|br)$/.test(tag.name)) out.text(' ');
  // It says again, in brief, what the full statement says.
  if (tag.name === 'shortstatement') return out.aside();
  const credit = CREDITS.get(pathOf(tag));
  return credit && out.credit(credit);
}

function pathOf({ name, parent }: Tag): string {
  return parent?.parent ? `${pathOf(parent)}/${name}` : name;
}
