// A Bible in XML, written again as USFM.
import { type Diagnostic, warning } from '../../core/problem.js';
import type { XmlFormat } from './format.js';
import { openMetadata } from './metadata.js';
import { OsisReader } from './osis.js';
import { type XmlReader, XmlWalk } from './parse.js';
import { openUsfx, openUsx } from './usx.js';
import { type Credits, UsfmWriter } from './writer.js';
import { openZefania } from './zefania.js';

export interface Converted {
  /** The USFM of each of the 66 books that it has, by its code. */
  readonly books: ReadonlyMap<string, string>;
  readonly otherBooks: readonly string[];
  readonly credits: Credits;
  /** The first few, in full. */
  readonly faults: readonly Diagnostic[];
  readonly faultCount: number;
}

const OPENERS = { USX: openUsx, USFX: openUsfx, Zefania: openZefania, metadata: openMetadata };
export const MOST_FAULTS_SHOWN = 5;

/** Throws a `refusal` if the file as a whole cannot be read. */
export function convertXml(file: string, xml: string, format: XmlFormat | 'metadata'): Converted {
  const walk = new XmlWalk(file, xml);
  const faults: Diagnostic[] = [];
  let faultCount = 0;
  const out = new UsfmWriter((message) => {
    const hint = 'If a card needs it, mend the file here and import it again.';
    if (++faultCount <= MOST_FAULTS_SHOWN) faults.push(warning(walk.locate(), 'bad-verse', message, hint));
  });
  const osis = new OsisReader(out, xml);
  const reader: XmlReader = {
    open: (tag) => (format === 'OSIS' ? osis.open(tag) : OPENERS[format](tag, out)),
    text: (text) => out.text(text),
    damaged: () => {
      if (out.isInVerse) out.doubt('has damaged XML');
      else out.warn('The XML is damaged here, outside any verse.');
    },
  };
  walk.run(reader);
  out.endVerse();
  const books = [...out.books.keys()].flatMap((code) => {
    const usfm = out.usfmOf(code);
    return usfm ? [[code, usfm] as const] : [];
  });
  return { books: new Map(books), otherBooks: [...out.otherBooks], credits: out.credits, faults, faultCount };
}
