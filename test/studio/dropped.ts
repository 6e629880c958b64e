// Files such as an editor drops on the page.
import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { bundledPath } from '../../src/core/paths.js';

export const png = (background = '#c00', side = 900) =>
  sharp({ create: { width: side, height: side, channels: 3, background } })
    .png()
    .toBuffer();

export const svg = (inner = '<circle cx="5" cy="5" r="4" fill="#fff"/>') =>
  Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">${inner}</svg>`);

/** A bundled font under the family name Chapel, with these bits in the fsType of its OS/2 table. */
export function chapelFont(fsType = 0) {
  const utf16 = (text: string) => Buffer.from(text, 'utf16le').swap16().toString('latin1');
  const original = readFileSync(bundledPath('templates/fonts/Grenze-SemiBold.ttf'), 'latin1');
  const font = Buffer.from(
    original.replaceAll(utf16('Grenze'), utf16('Chapel')).replaceAll('Grenze', 'Chapel'),
    'latin1',
  );
  font.writeUInt16BE(fsType, font.readUInt32BE(font.indexOf('OS/2') + 8) + 8);
  return font;
}

export const zefania = (words = 'Jesus weinte.') =>
  Buffer.from(`<?xml version="1.0"?>
<XMLBIBLE><INFORMATION><title>Meine Bibel</title><identifier>Mine</identifier><language>GER</language>
<rights>Gemeinfrei</rights></INFORMATION><BIBLEBOOK bnumber="43" bname="Johannes"><CHAPTER cnumber="11">
<VERS vnumber="35">${words}</VERS></CHAPTER></BIBLEBOOK></XMLBIBLE>`);
