import { isEnglish, languageOfSections, type Messages, sayBundled, sayFrom } from '../core/messages.js';
import { bundledPath, fileNameOf, fileTypeAt, userPath } from '../core/paths.js';
import type { Diagnostic } from '../core/problem.js';
import type { ForceOptions } from '../core/writes/batch.js';
import type { LoadedDeck } from '../deck/load.js';
import { sameLanguage } from '../deck/translation.js';
import { namesIn } from '../rules/language.js';
import { type FileData, SITE_FILE } from '../site/files.js';
import { makeSite, type SiteDeck } from '../site/index.js';
import { withIsolates } from '../site/isolation.js';
import { Templates } from '../site/template.js';
import { findTemplates, type TemplateFile } from './assets.js';
import { CardMaker, type LaidOutDeck } from './lay-out.js';
import { type DeckOptions, load, type Outcome, outcomeOf } from './load.js';
import type { ProgressOptions } from './options.js';
import { type FileSet, writeListed } from './output.js';
import { openRulebook } from './rulebook.js';

export interface SiteOptions extends DeckOptions, ForceOptions, ProgressOptions {
  /** `dist/site` by default. */
  readonly out?: string;
}

export interface SiteResult extends Outcome {
  /** The site's folder, when it was written. */
  readonly out?: string;
  /** The absolute path of each file written. */
  readonly files: readonly string[];
  /** Sentences about files that were left in place. */
  readonly warnings?: readonly string[];
}

interface DraftSite extends Pick<FileSet, 'sources'> {
  readonly files: ReadonlyMap<string, FileData>;
}

/** Builds the phone companion: a static site with each deck's rules, reference pages and tools. */
export async function site(dir?: string, options: SiteOptions = {}): Promise<SiteResult> {
  const { files, sources, ...outcome } = await draftSite(dir, options);
  if (!outcome.ok) return { ...outcome, files: [] };
  const out = userPath(options.out ?? 'dist/site');
  return { ...outcome, ...(await writeListed(out, [{ files, stale: SITE_FILE, sources }], options)) };
}

/** The site in memory. With an error it has no files. */
export async function draftSite(dir: string | undefined, options: SiteOptions = {}): Promise<Outcome & DraftSite> {
  const content = load(dir, options);
  const decks: { loaded: LoadedDeck; laidOut: LaidOutDeck }[] = [];
  for (const loaded of content.decks) {
    options.onProgress?.({ task: `Laying out ${loaded.deck.id}` });
    const maker = new CardMaker(loaded);
    decks.push({ loaded, laidOut: { ...maker.layOutAll(), diagnostics: await maker.blameSize() } });
  }
  const checked = outcomeOf(
    [content, ...decks.map(({ laidOut }) => laidOut)].flatMap(({ diagnostics }) => diagnostics),
  );
  if (!checked.ok) return { ...checked, files: new Map() };

  options.onProgress?.({ task: 'Making the pages' });
  const { files, diagnostics } = await makePages(decks);
  const outcome = outcomeOf([...checked.diagnostics, ...diagnostics]);
  const sources = content.decks.map(({ deck, folder }) => [fileNameOf(deck.id), folder] as const);
  return { ...outcome, files: outcome.ok ? files : new Map(), sources };
}

/** The files of a site of sound decks, in memory, and what is wrong with their templates. */
export async function makePages(
  sources: readonly { loaded: LoadedDeck; laidOut: LaidOutDeck }[],
): Promise<{ files: Map<string, FileData>; diagnostics: Diagnostic[] }> {
  const decks: SiteDeck[] = [];
  for (const { loaded, laidOut } of sources) {
    const { look, cards } = laidOut;
    const isolated = withIsolates(loaded.messages(), loaded.language);
    const messages = (): Messages => isolated;
    const say = sayFrom(messages, namesIn(loaded.deck));
    const templates = new Templates((name) => findTemplates(loaded, `site/${name}`), say);
    if (look)
      decks.push({ ...loaded, messages, look, cards, templates, rulebook: await openRulebook(loaded, laidOut) });
  }
  const { say, language } = speechOfList(sources.map(({ loaded }) => loaded));
  const shared = new Templates(bundledTemplate, say);
  const files = decks.length > 0 ? await makeSite(decks, { templates: shared, language }) : new Map();
  const used = [shared, ...decks.flatMap(({ rulebook, templates }) => [rulebook, templates])];
  return { files, diagnostics: used.flatMap((each) => each?.diagnostics ?? []) };
}

/** The list of decks is in their language if they share one, and otherwise in English. */
function speechOfList([first, ...others]: readonly LoadedDeck[]): Pick<LoadedDeck, 'say' | 'language'> {
  const language = first ? languageOfSections(first.messages(), ['site.frame'], first.language) : 'en';
  const isShared = first && !isEnglish(language) && others.every((other) => sameLanguage(other.language, language));
  return isShared ? { say: first.say, language } : { say: sayBundled(), language: 'en' };
}

function bundledTemplate(name: string): TemplateFile[] {
  const file = bundledPath('templates', 'site', name);
  return fileTypeAt(file) ? [{ file, root: bundledPath('templates') }] : [];
}
