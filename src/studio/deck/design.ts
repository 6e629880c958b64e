import { join } from 'node:path';
import { listFolder } from '../../content/files.js';
import type { LoadedDeck } from '../../content/index.js';
import { fingerprint } from '../../layout/resource.js';
import type { Assets } from '../../layout/template/context.js';
import { assetsOf } from '../../pipeline/assets.js';
import { type LoadedTemplate, loadCardTemplate, templateFolders } from '../../pipeline/templates.js';
import { survey } from './watch.js';

/** A deck's template and art, which stay open from one save to the next. */
export interface Design extends LoadedTemplate {
  /** Changes with any of its files. */
  readonly stamp: string;
  readonly assets: Assets;
  /** The emblems that a category may have. */
  readonly symbols: readonly string[];
}

export function designOf(loaded: LoadedDeck, earlier: Design | undefined): Design {
  const folders = templateFolders(loaded).map(({ file }) => file);
  const stamp = fingerprint(loaded.deck.kind + survey(...folders).stamp);
  if (stamp === earlier?.stamp) return earlier;
  const files = survey(...folders).folders.filter((folder) => folder.endsWith(join('art', 'symbols')));
  const names = files.flatMap(listFolder).flatMap((name) => /^([^.]+)\.svg$/.exec(name)?.[1] ?? []);
  return { ...loadCardTemplate(loaded), stamp, assets: assetsOf(loaded), symbols: [...new Set(names)] };
}
