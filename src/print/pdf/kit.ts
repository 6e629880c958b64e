// The parts of pdfkit that are private to it. They are why its version is pinned, and only this folder touches them.
import type { Readable } from 'node:stream';
import PDFDocument from 'pdfkit';

/** A plain string is written as a name. Text needs `pdfText`. */
export type Dictionary = Record<string, unknown>;

export interface Reference<Data = Dictionary> {
  readonly id: number;
  readonly data: Data;
  offset?: number;
  end(stream?: Uint8Array): void;
  toString(): string;
}

export interface Kit extends Readable {
  readonly _root: Reference<Dictionary & { Pages: Reference<{ Kids: Reference[]; Count: number }> }>;
  readonly _offset: number;
  ref(data: Dictionary): Reference;
  _write(bytes: Uint8Array): void;
  _refEnd(reference: Reference): void;
  end(): void;
}

export function openKit(options: { pdfVersion: string; lang?: string; info: Dictionary }): Kit {
  // Without `font: null` it would load Helvetica, which nothing here uses. Streams come to it compressed.
  const settings = { ...options, font: null, autoFirstPage: false, compress: false };
  return new PDFDocument(settings as unknown as PDFKit.PDFDocumentOptions) as unknown as Kit;
}

export function pdfText(text: string): unknown {
  return Object(text);
}

/** A name for the information dictionary, where pdfkit would turn a plain string into text. */
export function pdfName(name: string): unknown {
  return { [Symbol.toStringTag]: 'Name', toString: () => `/${name}` };
}

export function addObject(kit: Kit, data: Dictionary, stream?: Uint8Array): Reference {
  const reference = kit.ref(data);
  reference.end(stream);
  return reference;
}

/** As `addObject`, for entries that are already in PDF's syntax. It is several times as fast, which tells for pages. */
export function addWrittenObject(kit: Kit, entries: string, stream?: Uint8Array): Reference {
  const reference = kit.ref({});
  const head = `${reference.id} 0 obj\n<<${entries}${stream ? `/Length ${stream.length}>>\nstream\n` : '>>'}`;
  const tail = stream ? '\nendstream\nendobj\n' : '\nendobj\n';
  const bytes = Buffer.allocUnsafe(head.length + (stream?.length ?? 0) + tail.length);
  bytes.write(head, 'latin1');
  if (stream) bytes.set(stream, head.length);
  bytes.write(tail, bytes.length - tail.length, 'latin1');
  reference.offset = kit._offset;
  kit._write(bytes);
  kit._refEnd(reference);
  return reference;
}
