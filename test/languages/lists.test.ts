// Lists that quote their verses in a script without spaces.
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { loadDeck } from '../../src/deck/load.js';
import { importCards } from '../../src/index.js';
import { scratch } from '../support/scratch.js';
import { deckIn, partsOf, SAMPLES } from '../support/scripts.js';

const [FIRST, SECOND] = ['太初有道，道与神同在，道就是神。', '这道太初与神同在。'];
const fonts = partsOf('@fontsource-variable/noto-sans-sc')(`${FIRST}${SECOND}约翰福音请下周背诵这节经文`);

async function imported(list: string, settings: string) {
  const folder = deckIn(
    { ...SAMPLES.chinese, fonts },
    {
      'deck.yaml': `kind: verse-cards\ntitle: T\ntranslation: Own\nlanguage: zh\nnotice: Free.\n${settings}`,
      'cards.yaml': '[]\n',
      'bible/JHN.usfm': `\\id JHN\n\\c 1\n\\p\n\\v 1 ${FIRST}\n\\v 2 ${SECOND}\n`,
    },
  );
  await importCards(folder, join(scratch({ 'list.txt': list }), 'list.txt'));
  return (loadDeck(folder).loaded!.deck as any).cards.map(({ text }) => text);
}

it('gives a typed deck the words beside each reference', async () => {
  expect(await imported(`约翰福音 1:1 ${FIRST}\n约翰福音 1:2 ${SECOND}\n`, '')).toEqual([FIRST, SECOND]);
}, 60_000);

it('tells part of a verse from a remark', async () => {
  const list = '约翰福音 1:1 道与神同在，道就是神。\n约翰福音 1:2 （请下周背诵这节经文）\n';
  expect(await imported(list, 'usfm: bible\n')).toEqual(['道与神同在，道就是神。', SECOND]);
}, 60_000);
