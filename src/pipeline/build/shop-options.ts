// The options of a build that go with `--for`.
import { wrongCall } from '../../core/error.js';
import { userPath } from '../../core/paths.js';
import type { BoxSize } from '../../print/box/net.js';
import { type BookletProduct, readBookletSize } from '../../print/shop/booklets.js';
import { readBoxSize } from '../../print/shop/box-size.js';
import { type Target, VENDORS } from '../../print/vendors.js';
import { valuesOf } from '../options.js';
import type { BuildOptions } from './plan.js';

export interface Shop {
  readonly target: Target;
  /** The one that was asked for. */
  readonly booklet?: BookletProduct;
  /** It was asked for by name, so an order without one will not do. */
  readonly needsBooklet: boolean;
  readonly box?: BoxSize;
  /** An absolute path. */
  readonly profile?: string;
  readonly imageUrl?: string;
}

export function shopOf({ for: target, imageUrl, bookletSize, boxSize, only, profile }: BuildOptions): Shop | undefined {
  if (profile !== undefined && (!target || VENDORS[target].output !== 'pdf')) {
    throw wrongCall('--profile needs --for drivethru.', 'Every other file is in RGB, which the printer separates.');
  }
  if (bookletSize !== undefined && (!target || target === 'tts')) {
    throw wrongCall('--booklet-size needs --for with a print shop.', 'At home, a booklet is half of the paper.');
  }
  if (boxSize !== undefined && (!target || target === 'tts')) {
    throw wrongCall('--box-size needs --for with a print shop.', 'At home, --thickness sizes the box.');
  }
  if (!target) return undefined;
  const box = boxSize === undefined ? undefined : readBoxSize(boxSize);
  const booklet = bookletSize === undefined ? undefined : readBookletSize(target, bookletSize);
  const needsBooklet = Boolean(booklet ?? valuesOf(only)?.includes('booklet'));
  return { target, imageUrl, booklet, box, needsBooklet, profile: profile && userPath(profile) };
}

export function checkImageUrl({ imageUrl, for: target }: BuildOptions): void {
  if (imageUrl === undefined) return;
  if (target !== 'tts') throw wrongCall('--image-url needs --for tts.', 'Only Tabletop Simulator loads pictures.');
  if (!/^https?:\/\/[^?#\s]+$/.test(imageUrl)) {
    throw wrongCall(`--image-url cannot be "${imageUrl}".`, 'Give the address of a folder, starting with https://.');
  }
}
