import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Writable } from 'node:stream';
import { describe, expect, it } from 'vitest';
import { sayBundled } from '../../src/core/messages.js';
import { bookletPageSize, imposeBooklet } from '../../src/print/imposition.js';
import { PAPERS } from '../../src/print/paper.js';
import { writePdf } from '../../src/print/pdf.js';
import { pressFaces, writePressPdf } from '../../src/print/press.js';
import { planSheets, type SheetOptions } from '../../src/print/sheets.js';
import { VENDORS, type Vendor } from '../../src/print/vendors.js';
import { behind, nineUp, readPdf, squeezed, textIn, textsIn } from '../support/pdf.js';
import { getDocument } from '../support/pdfjs.js';
import { scratch } from '../support/scratch.js';
import { collect, pdfOf, SENTENCE, sampleCards, sampleFace } from './samples.js';

function readBack(bytes: Buffer) {
  const file = join(scratch(), 'read.pdf');
  writeFileSync(file, bytes);
  return readPdf(file);
}

function sheetPdfs(cards, options: Partial<SheetOptions> = {}) {
  const { files } = planSheets(cards, { title: 'Sample', say: sayBundled(), paper: PAPERS.letter, ...options });
  return Promise.all(files.map((file) => pdfOf(file.pages(), { duplex: file.duplex })));
}

describe('sheets, read back', () => {
  it.each([
    ['letter', 'long', 0],
    ['letter', 'short', 180],
    ['a4', 'long', 0],
    ['a4', 'short', 180],
  ] as const)(
    'have each whole card and its back in place on %s, flipped on the %s edge',
    async (paper, flip, angle) => {
      const [pdf] = await sheetPdfs(sampleCards(11, { backs: 4 }), { paper: PAPERS[paper], flip });
      const pages = await readBack(pdf!);
      expect(pages).toHaveLength(4);
      for (let index = 0; index < 18; index++) {
        const [front, back] = pages.slice(index < 9 ? 0 : 2) as any;
        const slot = nineUp(front)[index % 9]!;
        const holds = (name: string) => (index < 11 ? squeezed(name + SENTENCE) : '');
        expect(squeezed(textIn(front, slot))).toBe(holds(`Front${index}`));
        expect(squeezed(textIn(back, behind(slot, back, flip)))).toBe(holds(`Back${index % 4}`));
        for (const text of textsIn(back, behind(slot, back, flip))) expect(text.angle).toBe(angle);
      }
    },
  );

  it('name their deck, number and side, with the backs of a manual job in either order', async () => {
    const captions = async (pdf?: Buffer) =>
      (await readBack(pdf!)).map((page) => textIn(page).match(/Sample · sheet (\d of \d · \w+)/)?.[1]);
    const [fronts, same] = await sheetPdfs(sampleCards(10), { layout: 'manual' });
    const [, reversed] = await sheetPdfs(sampleCards(10), { layout: 'manual', backOrder: 'reversed' });
    expect(await captions(fronts)).toEqual(['1 of 2 · fronts', '2 of 2 · fronts']);
    expect(await captions(same)).toEqual(['1 of 2 · backs', '2 of 2 · backs']);
    expect(await captions(reversed)).toEqual(['2 of 2 · backs', '1 of 2 · backs']);
  });

  it.each([
    [{ flip: 'long' }, 'DuplexFlipLongEdge'],
    [{ flip: 'short' }, 'DuplexFlipShortEdge'],
    [{ layout: 'manual' }, undefined],
    [{ layout: 'fold' }, undefined],
  ] as const)('ask viewers not to scale, and for %j to turn by %s', async (options, Duplex) => {
    const [bytes] = await sheetPdfs(sampleCards(1), options);
    const pdf = await getDocument({ data: new Uint8Array(bytes!) }).promise;
    expect({ ...(await pdf.getViewerPreferences()) }).toEqual({ PrintScaling: 'None', DisplayDocTitle: true, Duplex });
    await pdf.destroy();
  });
});

describe('a booklet', () => {
  const paper = PAPERS.a4;
  const half = bookletPageSize(paper);
  const sidesOf = async (count: number) => {
    const pages = Array.from({ length: count }, (_, index) => sampleFace(`Page${index + 1}`, half));
    const sides = await readBack(await pdfOf(imposeBooklet(pages, paper)));
    const number = (side, x: number) => Number(textIn(side, { x, y: 0, ...half }).match(/Page(\d+)/)?.[1] ?? 0);
    return sides.map((side) => [number(side, 0), number(side, half.width)]);
  };

  it.each([1, 4, 5, 8, 14])('of %i pages reads in order once its sheets are nested and folded', async (count) => {
    const sides = await sidesOf(count);
    // From the middle outwards, each sheet wraps one leaf round the front and one round the back.
    let book: number[] = [];
    for (let at = sides.length - 2; at >= 0; at -= 2) {
      const [outside, inside] = [sides[at]!, sides[at + 1]!];
      book = [outside[1]!, inside[0]!, ...book, inside[1]!, outside[0]!];
    }
    expect(book).toEqual(Array.from({ length: 4 * Math.ceil(count / 4) }, (_, at) => (at < count ? at + 1 : 0)));
  });
});

describe('the press file', () => {
  const pressPdf = (cards, vendor: Vendor = VENDORS.drivethru) =>
    collect((sink) => writePressPdf(pressFaces(cards), sink, { title: 'Sample', vendor }));

  it('has a back and then a front for every copy, on pages of 2.75 by 3.75 inches', async () => {
    const [first, second] = sampleCards(2, { bleed: 9 });
    const pages = await readBack(await pressPdf([{ ...first, copies: 2 }, second]));
    expect(pages.map(({ texts }) => texts[0]!.text)).toEqual(['Back0', 'Front0', 'Back0', 'Front0', 'Back1', 'Front1']);
    for (const page of pages) expect(page).toMatchObject({ width: 198, height: 270 });
    expect(pages[0]!.texts[0]!.from).toEqual([29, 49]);
  });

  it("takes another shop's bleed from its figures", async () => {
    const pages = await readBack(await pressPdf(sampleCards(1, { bleed: 18 }), { ...VENDORS.drivethru, bleed: 18 }));
    expect(pages.map(({ width, height }) => [width, height])).toEqual(Array(2).fill([3 * 72, 4 * 72]));
  });

  it('refuses cards without bleed', () => expect(pressPdf(sampleCards(1))).rejects.toThrow('less bleed'));

  it('has the same bytes every time', async () => {
    expect((await pressPdf(sampleCards(3, { bleed: 9 }))).equals(await pressPdf(sampleCards(3, { bleed: 9 })))).toBe(
      true,
    );
  });
});

describe('writePdf', () => {
  it('gives the same bytes for the same cards, whatever was written in between', async () => {
    const [before] = await sheetPdfs(sampleCards(12, { backs: 2 }));
    await sheetPdfs(sampleCards(5, { backs: 1 }));
    const [after] = await sheetPdfs(sampleCards(12, { backs: 2 }));
    expect(after!.equals(before!)).toBe(true);
  });

  it('stores a shared back once', async () => {
    const formsIn = async (count: number) =>
      (await sheetPdfs(sampleCards(count, { backs: 1 })))[0]!.toString('latin1').split('/Subtype /Form').length - 1;
    // The back, the ring on every face, the ruler and the guides of a full sheet.
    expect([await formsIn(9), await formsIn(40)]).toEqual([4, 4]);
  });

  it('makes pages only as fast as a slow sink takes them', async () => {
    let [made, taken, furthestAhead] = [0, 0, 0];
    function* pages() {
      for (; made < 300; made++) {
        furthestAhead = Math.max(furthestAhead, made - taken);
        yield sampleFace(`Page${made}`);
      }
    }
    const sink = new Writable({
      highWaterMark: 1,
      write(chunk, _encoding, done) {
        taken += chunk.toString('latin1').split('/Type /Page\n').length - 1;
        setImmediate(done);
      },
    });
    await writePdf(pages(), sink, { title: 'Sample' });
    expect(taken).toBe(300);
    expect(furthestAhead).toBeLessThan(10);
  });

  it('reports each page, and fails when the sink does or there is no page', async () => {
    const done: number[] = [];
    await pdfOf([sampleFace('a'), sampleFace('b')], { onPage: (count) => done.push(count) });
    expect(done).toEqual([1, 2]);
    const full = new Writable({ write: (_chunk, _encoding, fail) => fail(new Error('disk full')) });
    await expect(writePdf([sampleFace('a')], full, { title: '' })).rejects.toThrow('disk full');
    await expect(pdfOf([])).rejects.toThrow('at least one page');
  });
});
