import { basename, join } from 'node:path';
import { listFolder } from '../../core/files.js';
import type { LoadedDeck } from '../../deck/index.js';
import { fingerprint } from '../../layout/resource.js';
import { templateFolders } from '../../pipeline/assets.js';
import { type Design as OpenDesign, openDesign } from '../../pipeline/design.js';
import { survey } from './watch.js';

/** A deck's template and art, which stay open from one save to the next. */
export interface Design extends OpenDesign {
  /** Change with any of its files, and with any but the template itself. */
  readonly stamp: string;
  readonly assetStamp: string;
  /** The emblems that a category may have. */
  readonly symbols: readonly string[];
}

export function designOf(loaded: LoadedDeck, earlier: Design | undefined): Design {
  const { folders, stamp: stampOf } = survey(...templateFolders(loaded).map(({ file }) => file));
  const stamp = fingerprint(loaded.deck.kind + stampOf());
  if (stamp === earlier?.stamp) return earlier;
  const assetStamp = fingerprint(loaded.deck.kind + stampOf((path) => basename(path) !== 'cards.yaml'));
  const assets = assetStamp === earlier?.assetStamp ? earlier.assets : undefined;
  const files = folders.filter((folder) => folder.endsWith(join('art', 'symbols'))).flatMap(listFolder);
  const symbols = [...new Set(files.flatMap((name) => /^([^.]+)\.svg$/.exec(name)?.[1] ?? []))];
  return { ...openDesign(loaded, assets), stamp, assetStamp, symbols };
}
