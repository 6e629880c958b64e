// Pictures, fonts and Bibles that are dropped on the page.
import { fontFamilies } from '../../pipeline/chosen-font.js';
import { offerBible, useBible } from '../files/bible.js';
import { takeFonts } from '../files/fonts.js';
import { picturesIn, takePicture, thumbnailOf } from '../files/pictures.js';
import {
  BIBLE_LIMIT,
  FONT_LIMIT,
  type FontsReply,
  PICTURE_LIMIT,
  type PicturesReply,
  type TakenReply,
} from '../files/protocol.js';
import { quotationAt } from '../files/quotation.js';
import { shownName } from '../files/store.js';
import { notFound, readUpload, send } from './http.js';
import { proofOf, type RouteCall, type Routes, textIn } from './route.js';

const SOUND = { ok: true, problems: [] } as const;

export const FILE_ROUTES: Routes = {
  'GET pictures': ({ session }): PicturesReply => ({ ...SOUND, pictures: picturesIn(session.folder) }),
  'GET thumbnail': sendThumbnail,
  'GET fonts': ({ session }): FontsReply => ({ ...SOUND, ...fontFamilies(session.folder) }),
  'GET quotation': ({ session, query }) => quotationAt(proofOf(session).loaded, query),
  'UPLOAD new-picture': addPicture,
  'UPLOAD new-font': addFont,
  'UPLOAD new-bible': async ({ session, query, request }) =>
    offerBible(session, shownName(query.get('name')), await readUpload(request, BIBLE_LIMIT)),
  'POST use-bible': ({ session, body }) =>
    useBible(session, textIn(body, 'ticket'), {
      translation: textIn(body, 'translation').trim(),
      language: textIn(body, 'language'),
      notice: textIn(body, 'notice').trim(),
    }),
};

async function addPicture({ session, query, request }: RouteCall): Promise<TakenReply> {
  const bytes = await readUpload(request, PICTURE_LIMIT);
  const path = await takePicture(session.folder, proofOf(session).design.assets, shownName(query.get('name')), bytes);
  await session.include([path]);
  return { ...SOUND, value: path };
}

async function addFont({ session, query, request }: RouteCall): Promise<TakenReply> {
  const bytes = await readUpload(request, FONT_LIMIT);
  const { family, paths } = await takeFonts(session.folder, shownName(query.get('name')), bytes);
  await session.include(paths);
  return { ...SOUND, value: family };
}

async function sendThumbnail({ session, query, response }: RouteCall): Promise<undefined> {
  // The card that names a picture says what is wrong with it.
  const picture = await thumbnailOf(proofOf(session), query.get('path') ?? '').catch(() => undefined);
  if (!picture) throw notFound();
  response.setHeader('Content-Security-Policy', "default-src 'none'; img-src data:; sandbox");
  send(response, picture.type, picture.data);
}
