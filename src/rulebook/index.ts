// A rulebook, from its template to its pages and its web page.
import type { Diagnostic } from '../core/problem.js';
import type { Problems } from '../handlebars/problems.js';
import { compileTemplate } from '../handlebars/template.js';
import type { InkStyle } from '../layout/faces.js';
import type { Frame } from '../layout/frame.js';
import { damage } from '../layout/picture.js';
import type { Size } from '../layout/sizes.js';
import { bookletPageSize } from '../print/imposition.js';
import { PAPERS } from '../print/paper.js';
import { isWhole } from '../print/pixels.js';
import { sum } from '../rules/lists.js';
import { type Block, plainText } from './document.js';
import { byTheRules, type KindRulebook, type Subject } from './examples.js';
import { sharedHelpers } from './helpers.js';
import { type HtmlOptions, type RulebookHtml, toHtml } from './html.js';
import { readBlocks } from './markdown/blocks.js';
import { MarkdownPen } from './markdown/source.js';
import { withNotice } from './notice.js';
import { typeset } from './pages/index.js';
import { checkPrintable } from './pages/printable.js';
import { typefacesOf, writingOf } from './pages/setting.js';
import { type Stitched, type StitchedFormat, stitch } from './pages/stitched.js';

export class Rulebook {
  private readonly blocks: readonly Block[];
  private pictures: MarkdownPen['pictures'] = new Map();

  constructor(
    private readonly subject: Subject,
    kind: KindRulebook | undefined,
    /** With the template in it. */
    private readonly problems: Problems,
    /** The template is the deck's own, not the bundled one. */
    private readonly isOwn: boolean,
  ) {
    this.blocks =
      problems.withinLimits(() => {
        const pen = new MarkdownPen(problems, writingOf(subject).direction, subject.look.picture);
        this.pictures = pen.pictures;
        return read(subject, kind, pen);
      }) ?? [];
  }

  /** Reports each picture that is damaged, which only reading all of it shows. */
  async checkPictures(): Promise<void> {
    for (const [picture, line] of this.pictures) {
      if ('image' in picture && !(await isWhole(picture.image))) this.problems.add(line, damage(picture.image.file));
    }
  }

  get language(): string {
    return this.subject.language;
  }

  /** All that has been found so far. */
  get diagnostics(): Diagnostic[] {
    return this.problems.diagnostics;
  }

  /** None when there is an error. */
  layOut(size: Size, ink: InkStyle = 'full'): Frame[] {
    checkPrintable(this.blocks, this.subject, this.problems);
    const pages = typeset(this.blocks, { ...this.subject, ink }, size, this.problems);
    return this.diagnostics.length > 0 ? [] : pages;
  }

  /** For a shop to stitch. None when there is an error. */
  layOutStitched(format: StitchedFormat, ink: InkStyle): Stitched {
    checkPrintable(this.blocks, this.subject, this.problems);
    return this.diagnostics.length > 0 ? { pages: [] } : stitch(this.blocks, { ...this.subject, ink }, format);
  }

  /** What would stop it from being built, on any paper. */
  check(): Diagnostic[] {
    // Setting type is slow, and the schemas keep content too short to overflow a bundled template's page.
    if (this.isOwn) for (const paper of Object.values(PAPERS)) this.layOut(bookletPageSize(paper));
    else checkPrintable(this.blocks, this.subject, this.problems);
    return this.diagnostics;
  }

  /** As part of a web page. */
  html(options: HtmlOptions): RulebookHtml {
    return toHtml(this.blocks, options, this.subject.say, writingOf(this.subject).direction);
  }
}

/** Fills the template in, and reads its Markdown. */
function read(subject: Subject, kind: KindRulebook | undefined, pen: MarkdownPen): Block[] {
  const { deck, cards, look, site } = subject;
  const { problems } = pen;
  const fill = compileTemplate(problems, { ...sharedHelpers(subject), ...byTheRules(kind?.helpers?.(subject)) });
  if (!fill) return [];
  const data = {
    title: deck.title,
    subtitle: deck.subtitle ?? null,
    notice: 'notice' in deck ? deck.notice : null,
    site: site ?? null,
    cardCount: sum([...cards.values()].map(({ copies }) => copies)),
    fonts: typefacesOf(look, JSON.stringify(deck)),
    ...kind?.data(subject),
  };
  const blocks = readBlocks(fill(data, pen) ?? '', pen);
  if (!blocks.some(isSeen) && problems.diagnostics.length === 0) {
    const hint = 'Write the rules in it, or delete it to use the bundled rulebook.';
    problems.add(1, { code: 'rulebook-empty', message: 'This rulebook prints nothing.', hint });
  }
  return withNotice(blocks, deck);
}

function isSeen(block: Block): boolean {
  if (block.kind === 'quote' || block.kind === 'box') return block.blocks.some(isSeen);
  if ('text' in block) return plainText(block.text).trim() !== '';
  return block.kind !== 'new-page' && block.kind !== 'contents';
}
