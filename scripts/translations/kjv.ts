import { mapVerses, markupToMarked, readModule, repair, type Verses } from './sword.js';

// By reference, never everywhere: "can not" is right in Isaiah 38:18, and "there by" in Exodus 15:27.
const SPLIT_WORDS: Record<string, string> = {
  'can not': `Matt.26.53 Mark.2.19 Mark.7.18 Luke.11.7 John.3.3 John.3.5 John.10.35 Acts.4.16 Acts.4.20 Acts.5.39
    1Tim.5.25 2Tim.2.13 Heb.4.15 Heb.9.5`,
  'where in': 'Matt.11.20 Phil.4.10 Col.2.12 2Tim.2.9 Heb.6.17 Heb.9.2 Heb.9.4',
  'there in': 'Mark.10.15 Phil.1.18 Col.2.7 Heb.4.6',
  'there by': 'Heb.12.11 Heb.12.15 Heb.13.2',
  'where unto': '1Tim.2.7 1Tim.6.12 2Tim.1.11',
  'who soever': 'Matt.11.6 Matt.12.32 Matt.12.50',
  'what soever': 'Col.3.17 Col.3.23',
  'where of': '1Tim.6.4 Heb.13.10',
  'whom soever': 'Matt.11.27',
  'shew bread': 'Matt.12.4',
  'mid night': 'Matt.25.6',
  'foot stool': 'Acts.7.49',
  'like minded': 'Phil.2.2',
  'where to': 'Phil.3.16',
  'burden some': '1Thess.2.6',
  'no thing': '1Tim.6.7',
  'bold ly': 'Heb.4.16',
  'here of': 'Heb.5.3',
  'where with': 'Heb.10.29',
  'goat skins': 'Heb.11.37',
};

const LEAKED_MARKERS = `Exod.6.3 Exod.17.16 Exod.32.14 Lev.19.25 Lev.24.13 Deut.29.23 Deut.32.30 Josh.23.10 1Sam.3.8
  2Sam.6.5 2Sam.21.7 1Kgs.13.9 2Chr.29.16 2Chr.29.27 Isa.7.11 Isa.45.25 Isa.62.8 Jer.23.7 Jer.26.20 Jer.27.4 Jer.33.4
  Ezek.35.11 Joel.3.14 Amos.3.7 Jonah.1.10 Nah.1.3 Zeph.1.6`;

const LORD_IN_MIXED_CASE = `Num.23.15 Deut.16.10 Deut.33.12 1Sam.3.17 1Sam.16.7 1Kgs.13.22 2Kgs.23.19 2Chr.3.1
  2Chr.17.4 2Chr.18.21`;

const NARRATION_IN_RED: Record<string, string> = {
  'Matt.8.13': 'And his servant',
  'Mark.12.37': 'And the common people',
  'Luke.9.56': 'And they went',
};

export function makeKjv(): Verses {
  // Notes go first, because they leak markers of their own.
  const markup = mapVerses(readModule('engKJV2006eb'), (text) => text.replace(/<note\b.*?<\/note>/gs, ''));
  repair(markup, LEAKED_MARKERS, '\\nd ', '<divineName>');
  repair(markup, LORD_IN_MIXED_CASE, /(<divineName>(?:<w [^>]*>)?)Lord/, '$1LORD');
  repair(markup, 'Ps.68.4', '>Jah<', '>JAH<');

  const verses = mapVerses(markup, markupToMarked);
  for (const [split, references] of Object.entries(SPLIT_WORDS)) {
    const [head, tail] = split.split(' ');
    repair(verses, references, new RegExp(`\\b(${head}\\}?) (\\{?${tail})\\b`, 'i'), '$1$2');
  }
  for (const [osis, narration] of Object.entries(NARRATION_IN_RED)) {
    repair(verses, osis, new RegExp(` (${narration}.*)>$`), '> $1');
  }
  repair(verses, 'Luke.11.2', 'When ye pray, say, <', '<When ye pray, say, ');
  repair(verses, 'Rev.1.8', /(which is, .*Almighty\.)$/, '<$1>');
  return verses;
}
