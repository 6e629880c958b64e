// The family that `font` in deck.yaml names: a bundled one, or the deck's own by its name or by one of its files.
import { basename, extname, join } from 'node:path';
import type { Font as Face } from 'fontkit';
import { refusal } from '../core/error.js';
import { listFolder, readBytes } from '../core/files.js';
import { LIMITS } from '../core/limits.js';
import { bundledPath } from '../core/paths.js';
import { quote, suggest } from '../core/wording.js';
import { filesUnder, NamedFiles } from '../deck/named-files.js';
import { FONT_FILE, facesIn, nearestWeight, REGULAR_WEIGHT } from '../layout/font-files.js';
import { type Font, type FontStyle, faultOfFont, loadFont, styleOfFace } from '../layout/fonts.js';
import { unique } from '../rules/lists.js';

interface Member {
  readonly file: string;
  readonly bytes: Buffer;
  readonly index: number;
  readonly face: Face;
}

/** The styles of one family. */
export class ChosenFont {
  constructor(
    private readonly members: readonly Member[],
    /** The file that was named, which then stands for the regular style. */
    private readonly named?: Member,
  ) {}

  get files(): string[] {
    return unique(this.members.map(({ file }) => file));
  }

  /** Its nearest style to that of a bundled font. An italic stays as it is if the family has none, as it has a meaning. */
  readonly insteadOf = (font: Font): Font => {
    const { weight, isItalic } = font.style;
    const slanted = this.members.filter(({ face }) => styleOfFace(face).isItalic === isItalic);
    if (isItalic && slanted.length === 0) return font;
    const isRegular = !isItalic && weight <= REGULAR_WEIGHT;
    const ranked = (slanted.length > 0 ? slanted : this.members).toSorted(
      (a, b) => unlikeness(a.face, font.style) - unlikeness(b.face, font.style),
    );
    const { file, bytes, index, face } = (isRegular && this.named) || (ranked[0] as Member);
    return loadFont(file, bytes, { index, weight: nearestWeight(face, weight) });
  };
}

/** On the scale of weights. A download may have a file for each alphabet and each width. */
function unlikeness(face: Face, wanted: FontStyle): number {
  const heavier = nearestWeight(face, wanted.weight) - wanted.weight;
  const lacksLatin = face.hasGlyphForCodePoint(0x61) ? 0 : 1000;
  return Math.abs(heavier) + (heavier < 0 ? 1 : 0) + (styleOfFace(face).isUsualWidth ? 0 : 150) + lacksLatin;
}

function familyOf({ face }: Member): string {
  return familyOfFace(face);
}

export function familyOfFace(face: Face): string {
  const family = face.getName('preferredFamily', 'en') ?? face.familyName ?? '';
  return family.replace(/ (?:Thin|ExtraLight|Light|Medium|SemiBold)$/, '');
}

function isSameName(a: string, b: string): boolean {
  const bare = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '');
  return bare(a) === bare(b);
}

/** Throws a `refusal` for a file that is no font. */
function membersIn(file: string, root: string): Member[] {
  const { value: bytes, diagnostics } = readBytes(file, root, LIMITS.fontBytes);
  if (diagnostics[0]) throw refusal(diagnostics[0]);
  try {
    return facesIn(bytes as Buffer).map((face, index) => {
      const member = { file, bytes: bytes as Buffer, index, face };
      // A damaged file may open, and fail only when it is read.
      familyOf(member);
      return member;
    });
  } catch (cause) {
    throw refusal(faultOfFont(file, cause));
  }
}

/** A damaged file is passed over, unless it is the one that was asked for. */
function membersAmong(files: readonly string[], root: string): Member[] {
  return files.flatMap((file) => {
    try {
      return membersIn(file, root);
    } catch {
      return [];
    }
  });
}

function fontsIn(root: string, paths: readonly string[]): string[] {
  return paths.filter((path) => FONT_FILE.test(path)).map((path) => join(root, path));
}

/** The families that a deck can choose from. */
export function fontFamilies(folder: string): { own: string[]; bundled: string[] } {
  const familiesIn = (root: string, paths: readonly string[]): string[] =>
    unique(membersAmong(fontsIn(root, paths), root).map(familyOf)).filter(Boolean);
  const root = bundledPath('templates', 'fonts');
  const own = familiesIn(folder, filesUnder(folder));
  return { own, bundled: familiesIn(root, listFolder(root)).filter((family) => !own.includes(family)) };
}

/** The deck's own fonts come first. Throws a `refusal` if there is no such font. */
export function chooseFont(typed: string, folder: string): ChosenFont {
  const name = typed.trim();
  const ownFiles = fontsIn(folder, filesUnder(folder));
  const own = membersAmong(ownFiles, folder);
  const inFamily = (members: readonly Member[], family: string): Member[] =>
    members.filter((member) => isSameName(familyOf(member), family));
  const byFile = (file: string, root: string, others: readonly Member[]): ChosenFont => {
    const named = membersIn(file, root)[0] as Member;
    return new ChosenFont([named, ...inFamily(others, familyOf(named))], named);
  };

  if (FONT_FILE.test(name)) {
    const files = new NamedFiles(folder);
    const found = files.find(name, 'font', FONT_FILE);
    const { file } = found.problem ? files.find(`templates/fonts/${name}`) : found;
    if (file === undefined) throw refusal(found.problem as NonNullable<typeof found.problem>);
    return byFile(file, folder, own);
  }
  if (inFamily(own, name).length > 0) return new ChosenFont(inFamily(own, name));
  const isCalled = (file: string): boolean => isSameName(basename(file, extname(file)), name);
  const ownFile = ownFiles.find(isCalled);
  if (ownFile) return byFile(ownFile, folder, own);

  const root = bundledPath('templates', 'fonts');
  const bundled = membersAmong(fontsIn(root, listFolder(root)), root);
  if (inFamily(bundled, name).length > 0) return new ChosenFont(inFamily(bundled, name));
  const bundledFile = bundled.find(({ file }) => isCalled(file))?.file;
  if (bundledFile) return byFile(bundledFile, root, bundled);
  const advice = "For any other, copy its files into the deck's folder: this computer's fonts are not used.";
  const hint = `${suggest(name, unique([...own, ...bundled].map(familyOf)))} ${advice}`;
  throw refusal({ code: 'unknown-font', message: `There is no font called ${quote(name)}.`, hint });
}
