// HarfBuzz, which shapes text. harfbuzzjs publishes its C functions as WebAssembly, and they are called here directly:
// its own wrapper loads only by a top-level await, which neither `require('versedeck')` nor `search` can wait for.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { memoize } from '../core/memoize.js';

type CFunction = (...numbers: number[]) => number;
type Exports = { memory: { buffer: ArrayBuffer; grow(pages: number): void } } & Record<string, CFunction>;

// Node has this global, but its types come only with those of the DOM.
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: Exports };
};

const PAGE_BYTES = 0x10000;

// From HarfBuzz's headers.
const MEMORY_MODE_WRITABLE = 2;
const DIRECTION_LTR = 4;
const CLUSTER_LEVEL_CHARACTERS = 2;
const BUFFER_FLAG_REMOVE_DEFAULT_IGNORABLES = 0x8;
/** The 32-bit numbers in an `hb_glyph_info_t`, and in an `hb_glyph_position_t`. */
const RECORD_LENGTH = 5;

const WASM = createRequire(import.meta.url).resolve('harfbuzzjs/dist/harfbuzz.wasm');
const compiled = memoize((file: string) => new WebAssembly.Module(readFileSync(file)));

/** One running copy, with its own memory. */
class HarfBuzz {
  private readonly exports: Exports;

  constructor() {
    const stop = (): never => {
      throw new Error('HarfBuzz stopped.');
    };
    // What it asks of its host is no part of HarfBuzz's interface, so the version of harfbuzzjs is pinned.
    const env = {
      emscripten_resize_heap: (bytes: number): boolean => {
        this.exports.memory.grow(Math.ceil(bytes / PAGE_BYTES) - this.memory.byteLength / PAGE_BYTES);
        return true;
      },
      _abort_js: stop,
      _setitimer_js: stop,
      _emscripten_runtime_keepalive_clear: stop,
    };
    const imports = { env, wasi_snapshot_preview1: { proc_exit: stop } };
    this.exports = new WebAssembly.Instance(compiled(WASM), imports).exports;
    this.call('__wasm_call_ctors');
  }

  /** Any call may replace it. */
  get memory(): ArrayBuffer {
    return this.exports.memory.buffer;
  }

  call(name: string, ...numbers: number[]): number {
    return (this.exports[name] as CFunction)(...numbers);
  }

  /** Gives the address of the copy. */
  copyIn(bytes: Uint8Array): number {
    const address = this.call('malloc', bytes.length);
    new Uint8Array(this.memory).set(bytes, address);
    return address;
  }

  openFace(file: Uint8Array): number {
    const blob = this.call('hb_blob_create', this.copyIn(file), file.length, MEMORY_MODE_WRITABLE, 0, 0);
    return this.call('hb_face_create', blob, 0);
  }
}

function tag(name: string): number {
  return Buffer.from(name).readUInt32BE();
}

/** Lengths are in the font's own units. */
export interface PlacedGlyph {
  readonly id: number;
  /** Where in the word its characters start. */
  readonly cluster: number;
  readonly advance: number;
  readonly right: number;
  readonly up: number;
}

export type Shaper = (word: string, ligatures: boolean) => PlacedGlyph[];

/** Makes a function that shapes words in a font, left to right. */
export function shaperFor(file: Uint8Array): Shaper {
  const hb = new HarfBuzz();
  const font = hb.call('hb_font_create', hb.openFace(file));
  const buffer = hb.call('hb_buffer_create');
  hb.call('hb_buffer_set_flags', buffer, BUFFER_FLAG_REMOVE_DEFAULT_IGNORABLES);
  hb.call('hb_buffer_set_cluster_level', buffer, CLUSTER_LEVEL_CHARACTERS);
  // Two of `hb_feature_t`: a tag, its value, and from where to where in the text.
  const features = Int32Array.of(tag('liga'), 0, 0, -1, tag('clig'), 0, 0, -1);
  const noLigatures = hb.copyIn(new Uint8Array(features.buffer));

  return (word, ligatures) => {
    const text = hb.copyIn(Buffer.from(word, 'utf16le'));
    hb.call('hb_buffer_clear_contents', buffer);
    hb.call('hb_buffer_add_utf16', buffer, text, word.length, 0, word.length);
    hb.call('free', text);
    hb.call('hb_buffer_set_direction', buffer, DIRECTION_LTR);
    hb.call('hb_buffer_guess_segment_properties', buffer);
    hb.call('hb_shape', font, buffer, noLigatures, ligatures ? 0 : 2);

    const infos = hb.call('hb_buffer_get_glyph_infos', buffer, 0);
    const positions = hb.call('hb_buffer_get_glyph_positions', buffer, 0);
    const length = hb.call('hb_buffer_get_length', buffer);
    const numbers = new Int32Array(hb.memory);
    return Array.from({ length }, (_, index) => {
      const read = (records: number, at: number): number => numbers[records / 4 + index * RECORD_LENGTH + at] ?? 0;
      const [advance, right, up] = [read(positions, 0), read(positions, 2), read(positions, 3)];
      return { id: read(infos, 0), cluster: read(infos, 2), advance, right, up };
    });
  };
}
