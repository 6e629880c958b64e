import { short } from '../numbers.js';

const RETURN = 0x0d;
const OPEN = 0x28;
const CLOSE = 0x29;
const MINUS = 0x2d;
const POINT = 0x2e;
const ZERO = 0x30;
const BACKSLASH = 0x5c;
const LETTER_R = 0x72;

/** In thousandths: up to here a length is a small integer, whose digits are quick to find. */
const MOST_DIGITS = 1e9;

/** The bytes of a page or a form. They are written in place, since joining text would take most of a PDF's time. */
export class Operators {
  private bytes = new Uint8Array(4096);
  private length = 0;

  /** All that was written since the last call. It holds only until the next write. */
  take(): Uint8Array {
    const written = this.bytes.subarray(0, this.length);
    this.length = 0;
    return written;
  }

  /** The text must be ASCII. */
  write(text: string): void {
    const bytes = this.withRoomFor(text.length);
    let at = this.length;
    for (let index = 0; index < text.length; index++) bytes[at++] = text.charCodeAt(index);
    this.length = at;
  }

  /** Writes `short(value)`, and then `after`. */
  number(value: number, after: string = ' '): void {
    const thousandths = Math.round(value * 1000);
    this.withRoomFor(11);
    if (Math.abs(thousandths) < MOST_DIGITS) this.digits(thousandths | 0);
    else this.write(String(short(value)));
    this.write(after);
  }

  /** A glyph's two-byte code inside a string's brackets, and then a move. */
  glyph(code: number, moveLeft: number): void {
    // Checked here too, since a call for every glyph would tell.
    const bytes = this.length + 4 > this.bytes.length ? this.withRoomFor(4) : this.bytes;
    let at = this.length;
    for (let shift = 8; shift >= 0; shift -= 8) {
      const byte = (code >> shift) & 255;
      if (byte === OPEN || byte === CLOSE || byte === BACKSLASH || byte === RETURN) bytes[at++] = BACKSLASH;
      bytes[at++] = byte === RETURN ? LETTER_R : byte;
    }
    this.length = at;
    if (moveLeft !== 0) this.move(moveLeft);
  }

  /** Between two glyphs of a string. In millionths of the type's size, and whole, as fractions are slow to pass. */
  move(left: number): void {
    this.withRoomFor(13)[this.length++] = CLOSE;
    this.digits(left);
    this.bytes[this.length++] = OPEN;
  }

  /** There must be room for 11 bytes. */
  private digits(thousandths: number): void {
    const { bytes } = this;
    let at = this.length;
    if (thousandths < 0) bytes[at++] = MINUS;
    let rest = Math.abs(thousandths);
    let unit = 1000;
    while (unit * 10 <= rest) unit *= 10;
    for (; unit >= 1000 || rest > 0; unit = (unit / 10) | 0) {
      if (unit === 100) bytes[at++] = POINT;
      bytes[at++] = ZERO + ((rest / unit) | 0);
      rest %= unit;
    }
    this.length = at;
  }

  private withRoomFor(more: number): Uint8Array {
    if (this.length + more > this.bytes.length) {
      const larger = new Uint8Array(2 * (this.length + more));
      larger.set(this.bytes);
      this.bytes = larger;
    }
    return this.bytes;
  }
}
