// The PDFs of an order from a shop that prints them as they are, and what its owner should know of their colours.
import type { Frame } from '../../layout/frame.js';
import { type PressProfile, readProfile } from '../../print/colour/profile.js';
import { separate } from '../../print/colour/separation.js';
import { picturesIn } from '../../print/pictures.js';
import { pressOf, writePressPdf } from '../../print/press.js';
import { VENDORS, type Vendor } from '../../print/vendors.js';
import { counted, listed } from '../../rules/wording.js';
import type { BuiltFile, FileToWrite } from './files.js';
import type { PreparedDeck } from './prepare.js';
import { progressOf } from './shared.js';
import type { Shop } from './shop-options.js';

const MOST_NAMED = 24;

export class PressFiles {
  private readonly faces = new Set<Frame>();

  private constructor(
    private readonly deck: PreparedDeck,
    private readonly vendor: Vendor,
    private readonly profile: PressProfile | undefined,
  ) {}

  static async open(deck: PreparedDeck, { target, profile }: Shop): Promise<PressFiles> {
    return new PressFiles(deck, VENDORS[target], profile === undefined ? undefined : await readProfile(profile));
  }

  /** A page for each face. */
  add(file: BuiltFile, faces: readonly Frame[], about: { title: string; language: string }): FileToWrite {
    for (const face of faces) this.faces.add(face);
    const { deck, vendor, profile } = this;
    const { inks } = deck.loaded;
    const options = { ...about, vendor, profile, inks, onPage: progressOf(deck, file.name, faces.length) };
    return { file, content: (sink) => writePressPdf(faces, sink, options) };
  }

  /** About the colours of all the files that were added. */
  async doubt(): Promise<{ warning: string; optionsHint: string } | undefined> {
    const { deck, faces, vendor, profile } = this;
    const { approximate } = await separate(faces, pressOf({ vendor, profile, inks: deck.loaded.inks }));
    const pictures = profile ? 0 : new Set([...faces].flatMap(picturesIn).map(({ image }) => image.file)).size;
    const more = approximate.length - MOST_NAMED;
    const named = [
      ...approximate.slice(0, MOST_NAMED),
      ...(more > 0 ? [counted(more, 'more colour')] : []),
      ...(pictures > 0 ? [counted(pictures, 'picture')] : []),
    ];
    if (named.length === 0) return undefined;
    const reason = profile
      ? `Greys print in black ink alone, and no colour takes over ${vendor.inkLimit}% of ink.`
      : 'The files name SWOP, and these were not separated for it.';
    const optionsHint = profile
      ? "State a colour's inks in deck.yaml to choose them."
      : "Give the shop's profile with --profile, or state a colour's inks in deck.yaml.";
    return { warning: `Approximate on the press: ${listed(named)}. ${reason}`, optionsHint };
  }
}
