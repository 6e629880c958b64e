import { join } from 'node:path';
import { listFolder } from '../../core/files.js';
import type { LoadedDeck } from '../../deck/index.js';
import { fingerprint } from '../../core/fingerprint.js';
import { templateFolders } from '../../pipeline/assets.js';
import { type Design as OpenDesign, openDesign } from '../../pipeline/design.js';
import type { Stamps } from './watch.js';

/** A deck's template and art, which stay open from one save to the next. */
export interface Design extends OpenDesign {
  /** Change with any of its files, and with any but the template itself. */
  readonly stamp: string;
  readonly assetStamp: string;
  /** The emblems that a category may have. */
  readonly symbols: readonly string[];
}

export function designOf(loaded: LoadedDeck, stamps: Stamps, earlier: Design | undefined): Design {
  const assetStamp = fingerprint(loaded.deck.kind + stamps.assets);
  const stamp = fingerprint(assetStamp + stamps.template);
  if (stamp === earlier?.stamp) return earlier;
  const assets = assetStamp === earlier?.assetStamp ? earlier.assets : undefined;
  const files = templateFolders(loaded).flatMap(({ file }) => listFolder(join(file, 'art', 'symbols')));
  const symbols = [...new Set(files.flatMap((name) => /^([^.]+)\.svg$/.exec(name)?.[1] ?? []))];
  return { ...openDesign(loaded, assets), stamp, assetStamp, symbols };
}
