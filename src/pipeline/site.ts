import { readText } from '../core/files.js';
import { type Say, sayFor } from '../core/messages.js';
import { bundledPath, fileNameOf, fileTypeAt, userPath } from '../core/paths.js';
import type { Diagnostic } from '../core/problem.js';
import type { ForceOptions } from '../core/writes/batch.js';
import type { LoadedDeck } from '../deck/load.js';
import { SITE_FILE } from '../site/files.js';
import { makeSite, type SiteDeck } from '../site/index.js';
import { Templates } from '../site/template.js';
import { findTemplates, type TemplateFile } from './assets.js';
import { type LaidOutDeck, layOutDeck, USUAL_FORMAT } from './lay-out.js';
import { type DeckOptions, load, type Outcome, outcomeOf } from './load.js';
import type { ProgressOptions } from './options.js';
import { writeListed } from './output.js';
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

/** Builds the phone companion: a static site with each deck's rules, reference pages and tools. */
export async function site(dir?: string, options: SiteOptions = {}): Promise<SiteResult> {
  const content = load(dir, options);
  const found = [content.diagnostics];
  const decks = content.decks.flatMap((loaded) => {
    options.onProgress?.({ task: `Laying out ${loaded.deck.id}` });
    const laidOut = layOutDeck(loaded, USUAL_FORMAT);
    found.push(laidOut.diagnostics);
    return siteDeck(loaded, laidOut, found) ?? [];
  });
  const checked = outcomeOf(found.flat());
  if (!checked.ok) return { ...checked, files: [] };

  options.onProgress?.({ task: 'Making the pages' });
  const shared = templatesFrom(bundledTemplate, sayFor(), found);
  const made = await makeSite(decks, shared);
  found.push(shared.diagnostics, ...decks.map(({ templates }) => templates.diagnostics));
  const outcome = outcomeOf(found.flat());
  if (!outcome.ok) return { ...outcome, files: [] };

  const out = userPath(options.out ?? 'dist/site');
  const sources = content.decks.map(({ deck, folder }) => [fileNameOf(deck.id), folder] as const);
  return { ...outcome, ...(await writeListed(out, [{ files: made, stale: SITE_FILE, sources }], options)) };
}

/** What would stop a sound deck's pages from being made. */
export async function checkSite(loaded: LoadedDeck, laidOut: LaidOutDeck): Promise<Diagnostic[]> {
  const found: (readonly Diagnostic[])[] = [];
  const deck = siteDeck(loaded, laidOut, found);
  if (deck) await makeSite([deck], deck.templates);
  return [...found.flat(), ...(deck?.templates.diagnostics ?? [])];
}

/** Problems go to `found`, now and as the deck is used. */
function siteDeck(loaded: LoadedDeck, laidOut: LaidOutDeck, found: (readonly Diagnostic[])[]): SiteDeck | undefined {
  if (!laidOut.look) return undefined;
  return {
    deck: loaded.deck,
    folder: fileNameOf(loaded.deck.id),
    look: laidOut.look,
    cards: laidOut.cards,
    messages: loaded.messages,
    async rulebook(options) {
      const book = await openRulebook(loaded, laidOut);
      found.push(book?.diagnostics ?? []);
      return book?.html(options);
    },
    templates: templatesFrom((name) => findTemplates(loaded, `site/${name}`), loaded.say, found),
  };
}

function bundledTemplate(name: string): TemplateFile[] {
  const file = bundledPath('templates', 'site', name);
  return fileTypeAt(file) ? [{ file, root: bundledPath('templates') }] : [];
}

/** The first file that is found is used. A kind's bundled style sheet, though, is added to the shared one. */
function templatesFrom(find: (name: string) => TemplateFile[], say: Say, found: (readonly Diagnostic[])[]): Templates {
  return new Templates((name) => {
    const [first, ...others] = find(name);
    if (!first) return undefined;
    const adds = name.endsWith('.css') && first.root === bundledPath('templates');
    const texts = [...(adds ? others : []), first].map(({ file, root }) => readText(file, root));
    found.push(texts.flatMap(({ diagnostics }) => diagnostics));
    return { file: first.file, text: texts.map(({ value }) => value).join('\n') };
  }, say);
}
