// HarfBuzz, which shapes text and sets a variable font at one weight. harfbuzzjs publishes its C functions as
// WebAssembly, and they are called here directly: its own wrapper loads only by a top-level await, which neither
// `require('versedeck')` nor `search` can wait for.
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
const DIRECTION_RTL = 5;
const SUBSET_FLAGS_RETAIN_GIDS = 0x2;
const SUBSET_FLAGS_NO_LAYOUT_CLOSURE = 0x200;
const SUBSET_FLAGS_DOWNGRADE_CFF2 = 0x4000;
const BUFFER_FLAG_REMOVE_DEFAULT_IGNORABLES = 0x8;
/** The 32-bit numbers in an `hb_glyph_info_t`, and in an `hb_glyph_position_t`. */
const RECORD_LENGTH = 5;

const compiled = memoize((name: string) => {
  const file = createRequire(import.meta.url).resolve(`harfbuzzjs/dist/${name}.wasm`);
  return new WebAssembly.Module(readFileSync(file));
});

/** One running copy, with its own memory. */
class HarfBuzz {
  private readonly exports: Exports;

  constructor(name: 'harfbuzz' | 'harfbuzz-subset') {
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
    this.exports = new WebAssembly.Instance(compiled(name), imports).exports;
    this.call(name === 'harfbuzz' ? '__wasm_call_ctors' : '_initialize');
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

export interface Shaping {
  readonly language: string;
  /** From ISO 15924. By default, that of the first letter. */
  readonly script?: string;
  readonly isRightToLeft?: boolean;
  /** Letter-spaced text asks for none. */
  readonly ligatures: boolean;
}

const shapings = new Map<string, Shaping>();

/** The same object for the same settings, so that a font can remember its words by it. */
export function shapingOf(wanted: Shaping): Shaping {
  const key = `${wanted.language} ${wanted.script ?? ''} ${wanted.isRightToLeft ?? false} ${wanted.ligatures}`;
  if (!shapings.has(key)) shapings.set(key, wanted);
  return shapings.get(key) as Shaping;
}

/** The glyphs are from left to right. `before` and `after` are not shaped, but the word's letters may join theirs. */
export type Shaper = (word: string, shaping: Shaping, before: string, after: string) => PlacedGlyph[];

/** `weight` is for a variable font. */
export function shaperFor(file: Uint8Array, weight: number | undefined): Shaper {
  const hb = new HarfBuzz('harfbuzz');
  const font = hb.call('hb_font_create', hb.openFace(file));
  if (weight !== undefined) {
    // An `hb_variation_t`.
    const variation = Buffer.concat(
      [Uint32Array.of(tag('wght')), Float32Array.of(weight)].map(({ buffer }) => Buffer.from(buffer)),
    );
    hb.call('hb_font_set_variations', font, hb.copyIn(variation), 1);
  }
  const buffer = hb.call('hb_buffer_create');
  hb.call('hb_buffer_set_flags', buffer, BUFFER_FLAG_REMOVE_DEFAULT_IGNORABLES);
  const languageOf = memoize((name: string) =>
    hb.call('hb_language_from_string', hb.copyIn(Buffer.from(`${name}\0`)), -1),
  );
  // Two of `hb_feature_t`: a tag, its value, and from where to where in the text.
  const features = Int32Array.of(tag('liga'), 0, 0, -1, tag('clig'), 0, 0, -1);
  const noLigatures = hb.copyIn(new Uint8Array(features.buffer));

  return (word, { language, script, isRightToLeft, ligatures }, before, after) => {
    const whole = before + word + after;
    const text = hb.copyIn(Buffer.from(whole, 'utf16le'));
    hb.call('hb_buffer_clear_contents', buffer);
    hb.call('hb_buffer_add_utf16', buffer, text, whole.length, before.length, word.length);
    hb.call('free', text);
    hb.call('hb_buffer_set_direction', buffer, isRightToLeft ? DIRECTION_RTL : DIRECTION_LTR);
    hb.call('hb_buffer_set_language', buffer, languageOf(language));
    if (script) hb.call('hb_buffer_set_script', buffer, tag(script));
    hb.call('hb_buffer_guess_segment_properties', buffer);
    hb.call('hb_shape', font, buffer, noLigatures, ligatures ? 0 : 2);

    const infos = hb.call('hb_buffer_get_glyph_infos', buffer, 0);
    const positions = hb.call('hb_buffer_get_glyph_positions', buffer, 0);
    const length = hb.call('hb_buffer_get_length', buffer);
    const numbers = new Int32Array(hb.memory);
    const read = (records: number, at: number): number => numbers[records / 4 + at] as number;
    const glyphs: PlacedGlyph[] = [];
    for (let at = 0; at < length * RECORD_LENGTH; at += RECORD_LENGTH) {
      glyphs.push({
        id: read(infos, at),
        cluster: read(infos, at + 2) - before.length,
        advance: read(positions, at),
        right: read(positions, at + 2),
        up: read(positions, at + 3),
      });
    }
    return glyphs;
  };
}

/** These glyphs of a variable font at one weight, under their own ids. A whole Chinese font would not fit in memory. */
export function staticGlyphs(file: Uint8Array, weight: number, ids: Iterable<number>): Buffer {
  const hb = new HarfBuzz('harfbuzz-subset');
  const face = hb.openFace(file);
  const input = hb.call('hb_subset_input_create_or_fail');
  const glyphs = hb.call('hb_subset_input_glyph_set', input);
  for (const id of ids) hb.call('hb_set_add', glyphs, id);
  const flags = SUBSET_FLAGS_RETAIN_GIDS | SUBSET_FLAGS_NO_LAYOUT_CLOSURE | SUBSET_FLAGS_DOWNGRADE_CFF2;
  hb.call('hb_subset_input_set_flags', input, flags);
  hb.call('hb_subset_input_pin_all_axes_to_default', input, face);
  hb.call('hb_subset_input_pin_axis_location', input, face, tag('wght'), weight);
  const copy = hb.call('hb_subset_or_fail', face, input);
  if (copy === 0) throw new Error('HarfBuzz could not copy the font.');
  const blob = hb.call('hb_face_reference_blob', copy);
  const [start, length] = [hb.call('hb_blob_get_data', blob, 0), hb.call('hb_blob_get_length', blob)];
  return Buffer.from(hb.memory.slice(start, start + length));
}
