// The fonts in a deck's templates/fonts, on which all of its text may fall back.
import { basename, join, sep } from 'node:path';
import type { Font as Face } from 'fontkit';
import { listFolder, readBytes, startOf } from '../core/files.js';
import { LIMITS } from '../core/limits.js';
import { fileTypeAt } from '../core/paths.js';
import { type Diagnostic, warning } from '../core/problem.js';
import { type SpareFont, spareFontOf } from '../layout/fallback.js';
import { FONT_FILE, facesIn } from '../layout/font-files.js';
import { EMBEDDING_FORBIDDEN, embeddingBanOf, faultOfFont, loadFont } from '../layout/fonts.js';

/** A download is often unzipped there, with folders of its own. */
const DEEPEST_FOLDER = 3;

function fontFilesIn(folder: string, depth: number = 0): string[] {
  return listFolder(folder).flatMap((name) => {
    const path = join(folder, name);
    if (name.startsWith('.')) return [];
    if (fileTypeAt(path) !== 'folder') return FONT_FILE.test(name) ? path : [];
    return depth < DEEPEST_FOLDER ? fontFilesIn(path, depth + 1) : [];
  });
}

/** Nothing is read until a letter is lacking. */
export class OwnFonts {
  private readonly passedOver = new Map<string, Diagnostic>();
  private spares: readonly SpareFont[] | undefined;

  constructor(
    private readonly deckFolder: string,
    /** Those of the family that deck.yaml chooses, which may lie anywhere. */
    private readonly chosenFiles: () => readonly string[] = () => [],
  ) {}

  /** A warning for each file that was wanted, and could not be used. */
  get diagnostics(): Diagnostic[] {
    return [...this.passedOver.values()];
  }

  readonly all = (): readonly SpareFont[] => {
    this.spares ??= this.files().flatMap((file) => this.read(file));
    return this.spares;
  };

  private files(): string[] {
    const chosen = this.chosenFiles().filter((file) => file.startsWith(join(this.deckFolder, sep)));
    return [...new Set([...chosen, ...fontFilesIn(join(this.deckFolder, 'templates', 'fonts'))])];
  }

  private read(file: string): SpareFont[] {
    const { value: bytes, diagnostics } = readBytes(file, this.deckFolder, LIMITS.fontBytes);
    for (const failure of diagnostics) this.passedOver.set(file, { ...failure, severity: 'warning' });
    if (!bytes) return [];
    const spareOf = (face: Face, index: number): SpareFont =>
      spareFontOf(face, (weight) => this.attempt(file, () => loadFont(file, bytes, { index, weight })));
    const spares = (): SpareFont[] =>
      facesIn(bytes).flatMap((face, index) => (this.isUsable(file, face) ? spareOf(face, index) : []));
    return this.attempt(file, spares) ?? [];
  }

  private isUsable(file: string, face: Face): boolean {
    const ban = embeddingBanOf(face);
    const reason = ban ?? (face.COLR && !this.chosenFiles().includes(file) && 'is in colour');
    if (!reason) return true;
    const message = `The font ${basename(file)} ${reason}, so no letter is taken from it.`;
    this.passedOver.set(file, warning(startOf(file), ban ? EMBEDDING_FORBIDDEN : 'bad-font', message, 'Use another.'));
    return false;
  }

  private attempt<T>(file: string, open: () => T): T | undefined {
    try {
      return open();
    } catch (cause) {
      this.passedOver.set(file, { ...startOf(file), severity: 'warning', ...faultOfFont(file, cause) });
      return undefined;
    }
  }
}
