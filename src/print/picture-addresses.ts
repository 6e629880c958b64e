import { readFile } from 'node:fs/promises';
import type { Resource } from '../layout/frame.js';
import { barePicture, openPicture, type PictureFile } from './pictures.js';

/** So many are kept: enough for the pictures that cards share, without holding one for every card. */
const ADDRESSES_KEPT = 32;

/** The `data:` addresses of a job's pictures, so that each is made once. */
export class PictureAddresses {
  private readonly recent = new Map<string, Promise<string>>();

  /** With all its pixels. */
  whole(image: Resource): Promise<string> {
    return this.address(image.hash, async () => barePicture(await readFile(image.file)));
  }

  /** With no more pixels than cover a square of `side`: a renderer would decode a whole photograph for every card. */
  reduced(image: Resource, side: number): Promise<string> {
    return this.address(`${image.hash} ${side}`, async () => {
      const picture = await openPicture(await readFile(image.file));
      picture.resize(side, side, { fit: 'outside', withoutEnlargement: true });
      return { type: 'image/png', data: await picture.png({ compressionLevel: 1 }).toBuffer() };
    });
  }

  private address(key: string, make: () => Promise<PictureFile>): Promise<string> {
    const { recent } = this;
    const address =
      recent.get(key) ?? make().then(({ type, data }) => `data:${type};base64,${data.toString('base64')}`);
    recent.delete(key);
    recent.set(key, address);
    for (const old of [...recent.keys()].slice(0, -ADDRESSES_KEPT)) recent.delete(old);
    return address;
  }
}
