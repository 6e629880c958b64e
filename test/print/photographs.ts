// Pictures as cameras and editors save them, put together byte by byte.
import { crc32 } from 'node:zlib';
import sharp from 'sharp';

export const SECRET = 'Taken at 51.5007N';
export const CORNERS = { red: [220, 30, 30], green: [30, 180, 60], blue: [30, 60, 200], yellow: [240, 220, 40] };

/** By the EXIF standard: which corners of the upright picture are stored top left, top right, bottom left, bottom right. */
const STORED_CORNERS = [
  [0, 1, 2, 3],
  [1, 0, 3, 2],
  [3, 2, 1, 0],
  [2, 3, 0, 1],
  [0, 2, 1, 3],
  [1, 3, 0, 2],
  [3, 1, 2, 0],
  [2, 0, 3, 1],
];

/** Upright it is 300 by 600 pixels, with `CORNERS` in reading order. */
export function storedPixels(orientation = 1) {
  const [width, height] = orientation < 5 ? [300, 600] : [600, 300];
  const colours = STORED_CORNERS[orientation - 1]!.map((corner) => Object.values(CORNERS)[corner]!);
  const pixels = Buffer.alloc(width * height * 3);
  for (let at = 0; at < width * height; at++) {
    pixels.set(colours[Number(at % width >= width / 2) + 2 * Number(at >= (width * height) / 2)]!, 3 * at);
  }
  return sharp(pixels, { raw: { width, height, channels: 3 } });
}

/** Its directory does not follow the header at once, as some editors write it. */
function exif(orientation: number) {
  const directory = `0100 1201 0300 01000000 0${orientation}000000 00000000`;
  const tiff = Buffer.from(`49492a00 10000000 ${'00'.repeat(8)} ${directory}`.replaceAll(' ', ''), 'hex');
  return Buffer.concat([tiff, Buffer.from(SECRET)]);
}

function segment(marker: number, header: string, body: Buffer | string) {
  const bytes = Buffer.concat([Buffer.from([0xff, marker, 0, 0]), Buffer.from(header), Buffer.from(body)]);
  bytes.writeUInt16BE(bytes.length - 2, 2);
  return bytes;
}

function chunk(type: string, body: Buffer | string) {
  const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(type), Buffer.from(body), Buffer.alloc(4)]);
  bytes.writeUInt32BE(bytes.length - 12);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

/** With `SECRET` in its EXIF, its XMP, each other place for notes, and after its end. */
export async function photograph(format: 'png' | 'jpeg', orientation = 1) {
  const plain = await storedPixels(orientation).toFormat(format).toBuffer();
  const notes =
    format === 'png'
      ? [
          chunk('eXIf', exif(orientation)),
          chunk('tEXt', `Comment\0${SECRET}`),
          chunk('iTXt', `XML:com.adobe.xmp\0\0\0\0\0${SECRET}`),
        ]
      : [
          segment(0xe1, 'http://ns.adobe.com/xap/1.0/\0', SECRET),
          segment(0xe1, 'Exif\0\0', exif(orientation)),
          segment(0xed, 'Photoshop 3.0\0', SECRET),
          segment(0xfe, '', SECRET),
        ];
  const header = format === 'png' ? 33 : 2;
  return Buffer.concat([plain.subarray(0, header), ...notes, plain.subarray(header), Buffer.from(SECRET)]);
}

/** The colour near each corner of a rendering, by the nearest name in `CORNERS` if it is within `tolerance`. */
export async function cornersOf(rendering: Buffer, tolerance = 8) {
  const pixels = await sharp(rendering).removeAlpha().resize(4, 4, { fit: 'fill', kernel: 'nearest' }).raw().toBuffer();
  return [0, 3, 12, 15].map((cell) => {
    const found = [...pixels.subarray(3 * cell, 3 * cell + 3)];
    const isNear = (colour: number[]) => colour.every((value, at) => Math.abs(value - found[at]!) <= tolerance);
    return Object.entries(CORNERS).find(([, colour]) => isNear(colour))?.[0] ?? found;
  });
}
