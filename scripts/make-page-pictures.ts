// Draws the manual's pictures of an example beside its result, by running the pages' own examples.
// `npx tsx scripts/make-page-pictures.ts [NAME…]`, after `npm run prepare`. It needs poppler, DejaVu Sans Mono, and
// Chromium at /usr/bin/chromium or in CHROMIUM. The charts are drawn from the pages' tables.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import { parse } from 'yaml';
import { bundledPath } from '../src/core/paths.js';
import { promiseBooks } from '../src/rules/index.js';
import { Desk } from './pictures/desk.js';
import { ARROW, captioned, card, chart, fan, file, photograph, ringed, sheet, terminal } from './pictures/scene.js';

type Scene = readonly [page: string, draw: (desk: Desk) => string[]];

const BIBLES = { kjv: 'King James', bsb: 'Berean Standard', web: 'World English', rv1909: 'Reina-Valera' };

const shown = (desk: Desk, line: string, status?: number) => [line, desk.run(line, status)] as const;

const SCENES: Record<string, Scene> = {
  'printing-kit': [
    'printing.md',
    (desk) => {
      desk.run('build --deck bible-cards --paper a4');
      const page = (pdf: string, number: number) => sheet(desk.page(`bible-cards/${pdf}-a4.pdf`, number), 286);
      return [
        captioned('Fronts', page('cards', 5)),
        captioned('Backs', page('cards', 6)),
        captioned('The box', page('box', 1)),
        captioned('The rules', page('rulebook', 1)),
      ];
    },
  ],
  'printing-shops': [
    'printing-shops.md',
    (desk) => {
      desk.run('build --deck bible-cards --for gamecrafter');
      const built = (path: string) => desk.built(`bible-cards/gamecrafter/${path}`);
      const nth = (folder: string, at: number) => join(built(folder), readdirSync(built(folder)).sort()[at] ?? '');
      return [
        captioned('fronts/', sheet(nth('fronts', 7), 228)),
        captioned('backs/', sheet(nth('backs', 0), 228)),
        captioned('booklet/', sheet(nth('booklet', 0), 228)),
        captioned('box/whole-box.png', sheet(built('box/whole-box.png'), 228)),
      ];
    },
  ],
  editing: [
    'editing.md',
    (desk) => {
      const list = desk.copy('text', 'verses.txt').split('\n').slice(2, 9).join('\n');
      desk.run('init memory --title "Autumn Verses" --back reference');
      desk.run('import memory verses.txt');
      const face = desk.faces('memory');
      const both = (id: string, caption: string) =>
        captioned(caption, card(face(id), 180), card(face(id, 'back'), 180));
      return [
        file('verses.txt', list),
        ARROW,
        both('Ps.56.3', 'Front and back'),
        both('John.3.16', 'Christ’s words are red'),
      ];
    },
  ],
  'editing-sword': [
    'editing.md',
    (desk) => {
      desk.run('init my-game --from cut-your-heart');
      desk.run(desk.command('add my-game'));
      const face = desk.faces('my-game');
      return [
        captioned('A heart', card(face('worry'), 280)),
        captioned('The new sword', card(face('Ps.112.7'), 280)),
        captioned(
          'The Counsel Guide Cards of Worry and Fear',
          card(face('guide-worry-1'), 280),
          card(face('guide-fear-1'), 280),
        ),
      ];
    },
  ],
  'custom-decks': [
    'custom-decks.md',
    (desk) => {
      desk.copy('yaml', 'parables/deck.yaml');
      const cards = desk.copy('yaml', 'parables/cards.yaml');
      const face = desk.faces('parables');
      return [file('cards.yaml', cards), ARROW, card(face('sower'), 300), card(face('the-pearl'), 300)];
    },
  ],
  'content-format': [
    'content-format.md',
    (desk) => {
      desk.copy('yaml', 'my-deck/deck.yaml');
      const cards = desk.copy('yaml', 'my-deck/cards.yaml');
      const face = desk.faces('my-deck');
      return [file('cards.yaml', cards), ARROW, card(face('Rom.15.13'), 240), card(face('John.16.33'), 240)];
    },
  ],
  check: [
    'content-format.md',
    (desk) => {
      desk.copy('yaml', 'my-deck/deck.yaml');
      const cards = desk.block('yaml file=my-deck/cards.yaml');
      desk.write('my-deck/cards.yaml', cards.replace('hope', 'hop').replace('good cheer', 'great cheer'));
      return [terminal(shown(desk, 'check my-deck', 1))];
    },
  ],
  commands: [
    'commands.md',
    (desk) => {
      const lines = ['init summer', 'add summer Psalm 118:24', 'build summer --paper a4 --only cards'];
      const session = terminal(...lines.map((line) => shown(desk, line)));
      return [session, card(desk.faces('summer')('Ps.118.24'), 240)];
    },
  ],
  scripture: [
    'scripture.md',
    (desk) =>
      Object.entries(BIBLES).map(([id, name]) => {
        desk.run(`init ${id} --translation ${id}`);
        desk.run(`add ${id} Psalm 23:1`);
        return captioned(`${name}: ${id}`, card(desk.faces(id)('Ps.23.1'), 280));
      }),
  ],
  'languages-spanish': [
    'languages.md',
    (desk) => {
      desk.run(desk.command('init juego'));
      const face = desk.faces('juego');
      return ['worry', 'Matt.6.34', 'Ps.23.4', 'guide-worry-1', 'sun'].map((id) => card(face(id), 224));
    },
  ],
  messages: [
    'messages.md',
    (desk) => {
      desk.run('init mine --from logos-66');
      const wild = (caption: string) =>
        captioned(caption, ringed(card(desk.faces('mine')('wild'), 300), '4% 16% 85% 32%'));
      const before = wild('Before');
      const words = desk.write('mine/templates/locales/en.yaml', desk.block('yaml'));
      return [before, ARROW, file('templates/locales/en.yaml', words), ARROW, wild('After')];
    },
  ],
  'template-reference': [
    'template-reference.md',
    (desk) => {
      desk.run('init mine --from verse-cards --back plain');
      const pair = (caption: string) => {
        const face = desk.faces('mine');
        return captioned(caption, card(face('Isa.40.31'), 260), card(face('Isa.40.31', 'back'), 260));
      };
      const before = pair('As it is bundled');
      desk.write('mine/templates/cards.yaml', desk.block('yaml'));
      return [before, ARROW, pair('With the template below')];
    },
  ],
  rulebooks: [
    'rulebooks.md',
    (desk) => {
      desk.run('build --deck bible-cards --paper a4 --only rulebook');
      return [1, 3, 5].map((number) => sheet(desk.page('bible-cards/rulebook-a4.pdf', number), 390));
    },
  ],
  'rulebooks-club': [
    'rulebooks.md',
    (desk) => {
      desk.run(desk.command('init club'));
      desk.copy('md', 'club/templates/rulebook.md');
      desk.run(desk.command('build club'));
      return [sheet(desk.page('club/rulebook-a4.pdf', 1, [0, 0, 595, 560]), 480)];
    },
  ],
  rulings: [
    'rulings.md',
    (desk) => {
      const face = desk.faces('bible-cards', true);
      const hand = (ids: string) => fan(ids.split(' ').map((id) => card(face(id), 190)));
      return [
        captioned('Wins', hand('faith-3 faith-9 promise-2 promise-4 promise-6')),
        captioned('Loses', hand('love-11 love-15 promise-14 promise-16 promise-18')),
      ];
    },
  ],
  library: [
    'library.md',
    (desk) => {
      const { cards } = JSON.parse(desk.run('export --deck bible-cards --format json'))['bible-cards'];
      const { id, category, number, book, reference, text, redLetter } = cards.find(
        (each: { book: string }) => each.book === 'John',
      );
      const fields = Object.entries({ id, category, number, book, reference, redLetter, text });
      const lines = fields.map(([key, value]) => `  ${key}: ${JSON.stringify(value)},`);
      return [
        file('bibleCardsDeck.cards', ['{', ...lines, '  …', '}'].join('\n')),
        card(desk.faces('bible-cards', true)(id), 290),
      ];
    },
  ],
  'rules-api': [
    'rules-api.md',
    (desk) => {
      const game = promiseBooks(JSON.parse(desk.run('export --deck bible-cards --format json'))['bible-cards']);
      const names = ['Anna', 'Ben', 'Clare'];
      const face = desk.faces('bible-cards', true);
      let state = game.start({ players: names.length, seed: 7 });
      const news: string[] = [];
      const cards = names.map((name, player) => {
        const move = game.bot(game.view(state, player));
        state = game.play(state, move);
        news.push(...game.view(state, 0).events.map((event) => game.describe(event, { names, you: 0 })));
        return captioned(name, card(face(move.card), 200));
      });
      return [...cards, ARROW, file('game.describe(event, …)', news.join('\n'))];
    },
  ],
  playability: [
    'playability.md',
    (desk) => {
      const { difficulties } = parse(readFileSync(bundledPath('content', 'logos-66', 'deck.yaml'), 'utf8'));
      const bars = desk.table('Objective').map(([label = '', note = '', turns = '']) => {
        return { label, note, colour: difficulties[note], value: Number(turns.split(', ')[2]) };
      });
      return ['A', 'B'].map((group) => {
        return chart(
          `Turns to lay down, at four players: group ${group}`,
          bars.filter(({ label }) => label.startsWith(group)),
          20,
          5,
        );
      });
    },
  ],
  speed: [
    'speed.md',
    (desk) => {
      const compared = desk.table('Cards').filter(([, , typst]) => typst);
      const bars = compared.flatMap(([cards, ours = '', typst = '']) => [
        { label: `${cards} cards`, value: Number.parseFloat(ours), colour: '#1d4f91', note: 'versedeck' },
        { label: '', value: Number.parseFloat(typst), colour: '#b9b09b', note: 'Typst' },
      ]);
      return [chart('Seconds to make the PDF', bars, Math.ceil(Math.max(...bars.map(({ value }) => value)) + 0.4), 1)];
    },
  ],
};

const asked = process.argv.slice(2);
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium' });
for (const [name, [page, draw]] of Object.entries(SCENES)) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  const desk = new Desk(page);
  await photograph(browser, draw(desk), name);
  desk.clear();
}
await browser.close();
