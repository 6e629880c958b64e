import { basename, dirname, join, relative, sep } from 'node:path';
import { badInput } from '../../core/error.js';
import { FILE_NAMES } from '../../kinds/index.js';
import { kindAt } from '../places.js';

const SOURCE = new RegExp(
  `^(?:${FILE_NAMES.join('|')})\\.yaml$|^printed\\.json$|^templates/|\\.(?:usfm|sfm|ptx)$`,
  'i',
);

/** No output takes the place of a deck's YAML, its templates, its Bible or its record of what was printed. */
export function refuseDeckSource(file: string): void {
  for (let folder = dirname(file); basename(folder); folder = dirname(folder)) {
    if (kindAt(join(folder, 'deck.yaml')) && SOURCE.test(relative(folder, file).replaceAll(sep, '/'))) {
      throw badInput(`Cannot write to ${file}: it is one of a deck's own files.`, 'Choose another place.');
    }
  }
}
