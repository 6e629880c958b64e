import { jsonText } from '../../export/json.js';
import type { Card } from '../../layout/faces.js';
import type { Frame } from '../../layout/frame.js';
import { toPngs } from '../../print/png.js';
import { toSvg } from '../../print/svg.js';
import type { Exporter, ExportOptions } from '../export.js';
import { ExportFolder } from '../export-folder.js';
import type { LaidOutDeck } from '../faces.js';
import { heedInterrupts } from '../interrupt.js';
import { formatOf, layOutChecked, styleOf } from '../lay-out.js';
import { outcomeOf } from '../outcome.js';
import { replaceFiles } from '../output.js';
import { fileNameOf, userPath } from '../places.js';

type Face = readonly [name: string, frame: Frame];

/** Writes `<deck>/fronts/<card id>`, each different back once in `<deck>/backs`, and the list that pairs them. */
export const exportFaces: Exporter = async (decks, content, options) => {
  const ending = options.format === 'png' ? 'png' : 'svg';
  const format = formatOf(styleOf(options));
  const laidOut: (LaidOutDeck & { id: string })[] = [];
  for (const loaded of decks) laidOut.push({ id: loaded.deck.id, ...(await layOutChecked(loaded, format)) });
  const outcome = outcomeOf([content, ...laidOut].flatMap(({ diagnostics }) => diagnostics));
  if (!outcome.ok) return { ...outcome, files: [] };

  const out = userPath(options.out ?? `dist/${ending}`);
  const files: string[][] = [];
  await replaceFiles(out, async (batch) => {
    for (const { id, cards } of laidOut) {
      const folder = new ExportFolder(batch, out, `${id}/`);
      const { faces, list } = facesOf(cards, ending);
      for await (const [name, data] of drawn(faces, options)) {
        folder.write(name, data);
        await heedInterrupts();
        options.onProgress?.({ task: `Drawing ${id}`, done: folder.written.length, total: faces.length });
      }
      folder.write(`cards-${ending}.json`, jsonText(list));
      files.push(folder.finish(new RegExp(`^(fronts|backs)/[^/]+\\.${ending}$`)));
    }
  });
  return { ...outcome, files: files.flat(), out };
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
  if (format === 'svg') for (const [name, frame] of faces) yield [name, toSvg(frame)];
  else for await (const { item, png } of toPngs(faces, ([, frame]) => frame, { dpi })) yield [item[0], png];
}
