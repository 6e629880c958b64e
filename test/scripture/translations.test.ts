import { describe, expect, test } from 'vitest';
import { markupToMarked, repair } from '../../scripts/translations/sword.js';
import { openTranslation } from '../../src/scripture/bundled.js';
import { everyVerse, ids, kjv, refusal, rv1909, verse, web, withRed } from './helpers.js';

test('an unknown translation is refused, with those there are', () => {
  expect(() => openTranslation('../kjv')).toThrow('use kjv, bsb, web, rv1909');
});

test.each([kjv, web, rv1909])('$name has no markup, and no lost or stray spaces', (translation) => {
  const fault = /^$|^ | $| {2}|[<>{}\\¶&]| [,.;:?!”)]|[,.;:?!]\p{L}|\p{Ll}\p{Lu}/u;
  expect(everyVerse(translation).filter(({ text }) => fault.test(text))).toEqual([]);
});

describe('the World English Bible', () => {
  const all = everyVerse(web);

  test('has 31,095 verses and the doxology, 2,059 of them with red', () => {
    expect(all.length).toBe(31095 + 3);
    const red = all.filter(({ spans }) => spans.some((span) => span.red));
    expect(red.length).toBe(2059);
    expect([...new Set(red.map(({ book }) => book))]).toEqual(ids('Matt Mark Luke John Acts 1Cor 2Cor 1Tim Rev'));
  });

  test('has its spaces back where a note or a red span took them, and no glossary', () => {
    expect(verse(web, 'Gen 1:1').text).toContain('God created');
    expect(verse(web, 'John 3:16').text).toContain('born Son');
    expect(withRed(verse(web, 'Matt 8:13'))).toMatch(/”> His servant/);
    expect(verse(web, 'Rev 22:21').text).toMatch(/^.{50,70}Amen\.$/);
  });

  test.each(ids('Luke.17.36 Acts.8.37 Acts.15.34 Acts.24.7'))('says that it leaves out %s', (osis) => {
    expect(refusal(web, osis)).toMatchObject({ code: 'verse-numbering', message: expect.stringMatching(/leaves out/) });
  });

  test('reads across a verse that is left out, and says where a moved verse is', () => {
    expect(verse(web, 'Acts 8:36-38').text).toContain('baptized?” He commanded');
    expect(refusal(web, 'Rom 16:25').message).toContain('is at Romans 14:24');
    expect(verse(web, 'Rom 14:24').text).toMatch(/^Now to him/);
    expect(verse(web, 'Matt 23:13').warnings[0].message).toContain("the KJV's Matthew 23:14");
    expect(verse(web, 'Matt 23:13-14').warnings).toEqual([]);
  });
});

describe('the Reina-Valera 1909', () => {
  const all = everyVerse(rv1909);

  test('explains each of the 18 numbers that it lacks', () => {
    const own = new Set(all.map(({ osis }) => osis));
    const lacking = everyVerse(kjv).filter(({ osis }) => !own.has(osis));
    expect(lacking.map(({ osis }) => refusal(rv1909, osis).code)).toEqual(Array(18).fill('verse-numbering'));
    expect(refusal(rv1909, 'Jonás 1:17').message).toContain('is at Jonás 2:1');
    expect(refusal(rv1909, 'Num 12:16').message).toContain('is at Números 13:1');
  });

  test('gives its own verse under a shifted number, and warns', () => {
    const { text, warnings } = verse(rv1909, 'Jonás 2:1');
    expect(text).toContain('gran pez');
    expect(warnings).toMatchObject([{ code: 'verse-numbering', message: expect.stringContaining('Jonah 1:17') }]);
    expect(verse(rv1909, 'Lucas 1:73').warnings[0].message).toContain("words of the KJV's Luke 1:73–74");
    expect(verse(rv1909, 'Jonás 3:1').warnings).toEqual([]);
  });

  test('keeps its spelling, without titles or ornamental capitals', () => {
    expect(verse(rv1909, 'Gn 1:1').text).toMatch(/^En el principio crió Dios/);
    expect(verse(rv1909, 'Sal 23:1').text).toMatch(/^Jehová es mi pastor/);
    expect(verse(rv1909, 'Hebreos 13:25').text).toMatch(/Amén\.$/);
    expect(all.filter(({ osis, text }) => osis.endsWith('.1') && /^\P{L}*\p{Lu}{2}/u.test(text))).toEqual([]);
  });

  test('takes the red-letter flag from the KJV, and keeps its words black', () => {
    expect(all.filter(({ spans }) => spans.some(({ red }) => red))).toEqual([]);
    expect(['Juan 14:6', 'Juan 1:1'].map((each) => verse(rv1909, each).redLetter)).toEqual([true, false]);
  });
});

describe('making the files', () => {
  test('keeps red and supplied words, and drops titles, notes and pilcrows', () => {
    const markup = `<title>A title</title>¶ <w lemma="1">One</w><note>a note</note>two <q who="Jesus">¶ three
      <transChange type="added">four</transChange></q>`;
    expect(markupToMarked(markup)).toBe('One two <three {four}>');
  });

  test.each(['cannot', 'can not, can not'])('fails on a repair that does not fit once: %s', (text) => {
    expect(() => repair(new Map([['John.3.3', text]]), 'John.3.3', 'can not', 'cannot')).toThrow('stale repair');
  });
});
