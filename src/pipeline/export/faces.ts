import { fileNameOf } from '../../core/paths.js';
import type { Diagnostic } from '../../core/problem.js';
import { jsonText } from '../../core/records.js';
import type { LoadedDeck } from '../../deck/load.js';
import type { Card } from '../../layout/faces.js';
import type { Frame } from '../../layout/frame.js';
import { toPngs } from '../../print/png.js';
import { svgFileMaker } from '../../print/svg.js';
import type { ExportPlan, ExportResult } from '../export.js';
import { formatOf, layOutChecked, wholeSet } from '../lay-out.js';
import { outcomeOf } from '../load.js';
import { styleOf } from '../options.js';
import { type FileSet, type NamedFile, writeListed } from '../output.js';

/** Writes `<deck>/fronts/<card id>`, each different back once in `<deck>/backs`, and the list that pairs them. */
export async function exportFaces(decks: LoadedDeck[], earlier: Diagnostic[], plan: ExportPlan): Promise<ExportResult> {
  const found = [earlier];
  const asPixels = plan.format === 'png';
  const sets: FileSet[] = [];
  const stale = new RegExp(`^(fronts|backs)/[^/]+\\.${plan.format}$`);
  for (const loaded of decks) {
    const { id } = loaded.deck;
    const laidOut = await layOutChecked(loaded, formatOf(styleOf(plan.style, loaded)), { asPixels });
    found.push(laidOut.diagnostics);
    sets.push({ subfolder: id, files: picturesOf(id, wholeSet(laidOut), plan), stale, sources: [[id, loaded.folder]] });
  }
  const outcome = outcomeOf(found.flat());
  return { ...outcome, ...(outcome.ok ? await writeListed(plan.folder, sets, plan) : { files: [] }) };
}

async function* picturesOf(deckId: string, cards: readonly Card[], plan: ExportPlan): AsyncIterable<NamedFile> {
  const faces = new Map<string, Frame>();
  const list = cards.map((card) => {
    const front = `fronts/${fileNameOf(card.id)}.${plan.format}`;
    const back = `backs/${fileNameOf(card.backId)}.${plan.format}`;
    faces.set(front, card.front).set(back, card.back);
    return { id: card.id, label: card.label, ...card.partOf, copies: card.copies, front, back };
  });
  let done = 0;
  for await (const picture of drawn([...faces], plan)) {
    yield picture;
    plan.onProgress?.({ task: `Drawing ${deckId}`, done: ++done, total: faces.size });
  }
  yield [`cards-${plan.format}.json`, jsonText(list)];
}

async function* drawn(faces: readonly [string, Frame][], { format, dpi }: ExportPlan): AsyncIterable<NamedFile> {
  const toSvg = svgFileMaker();
  if (format === 'svg') for (const [name, frame] of faces) yield [name, await toSvg(frame)];
  else yield* toPngs(faces, { dpi });
}
