import { jsonText } from '../../export/json.js';
import type { Card } from '../../layout/faces.js';
import type { Frame } from '../../layout/frame.js';
import { toPngs } from '../../print/png.js';
import { svgFileMaker } from '../../print/svg.js';
import type { Exporter, ExportOptions } from '../export.js';
import { heedInterrupts } from '../interrupt.js';
import { formatOf, type LaidOutDeck, layOutChecked } from '../lay-out.js';
import { styleOf } from '../options.js';
import { outcomeOf } from '../outcome.js';
import type { Batch } from '../output/batch.js';
import { ListedFolder } from '../output/listed-folder.js';
import { replaceFiles } from '../output.js';
import { fileNameOf, userPath } from '../places.js';

type Face = readonly [name: string, frame: Frame];

/** Writes `<deck>/fronts/<card id>`, each different back once in `<deck>/backs`, and the list that pairs them. */
export const exportFaces: Exporter = async (decks, content, options) => {
  const ending = options.format === 'png' ? 'png' : 'svg';
  const format = formatOf(styleOf(options));
  const laidOut: (LaidOutDeck & { id: string; source: string })[] = [];
  for (const loaded of decks) {
    const checked = await layOutChecked(loaded, format, { asPixels: ending === 'png' });
    laidOut.push({ id: loaded.deck.id, source: loaded.folder, ...checked });
  }
  const outcome = outcomeOf([content, ...laidOut].flatMap(({ diagnostics }) => diagnostics));
  if (!outcome.ok) return { ...outcome, files: [] };

  const out = userPath(options.out ?? `dist/${ending}`);
  const files: string[][] = [];
  const fill = async (batch: Batch): Promise<void> => {
    for (const { id, source, cards } of laidOut) {
      const folder = new ListedFolder(batch, id);
      const { faces, list } = facesOf(cards, ending);
      for await (const [name, data] of drawn(faces, options)) {
        folder.write(name, data);
        await heedInterrupts();
        options.onProgress?.({ task: `Drawing ${id}`, done: folder.written.length, total: faces.length });
      }
      folder.write(`cards-${ending}.json`, jsonText(list));
      files.push(folder.finish(new RegExp(`^(fronts|backs)/[^/]+\\.${ending}$`)));
      batch.atCommit(() => batch.madeFrom(id, source));
    }
  };
  const warnings = await replaceFiles(out, fill, options);
  return { ...outcome, files: files.flat(), out, warnings };
};

function facesOf(cards: readonly Card[], ending: string): { faces: Face[]; list: object[] } {
  const faces = new Map<string, Frame>();
  const list = cards.map((card) => {
    const front = `fronts/${fileNameOf(card.id)}.${ending}`;
    const back = `backs/${fileNameOf(card.backId)}.${ending}`;
    faces.set(front, card.front).set(back, card.back);
    return { id: card.id, label: card.label, copies: card.copies, front, back };
  });
  return { faces: [...faces], list };
}

async function* drawn(
  faces: readonly Face[],
  { format, dpi }: ExportOptions,
): AsyncIterable<[string, string | Buffer]> {
  const toSvg = svgFileMaker();
  if (format === 'svg') for (const [name, frame] of faces) yield [name, await toSvg(frame)];
  else for await (const { item, png } of toPngs(faces, ([, frame]) => frame, { dpi })) yield [item[0], png];
}
