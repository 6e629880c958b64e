// A verse in each script, and the fonts for it, which come from packages.
import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { bundledPath } from '../../src/core/paths.js';

const inPackage = (...path: string[]) => bundledPath('node_modules', ...path);
const fontsource = (name: string, part: string, ending: string) =>
  inPackage(name, 'files', `${basename(name)}-${part}-normal.${ending}`);
export const hebrewFont = (style: string) =>
  inPackage('@expo-google-fonts/noto-serif-hebrew', style, `NotoSerifHebrew_${style}.ttf`);

/** These variable fonts come in a hundred parts. Gives those that hold the letters of `text`. */
export const partsOf =
  (name: string) =>
  (text: string): string[] => {
    const folder = inPackage(name);
    const ranges: Record<string, string> = JSON.parse(readFileSync(join(folder, 'unicode.json'), 'utf8'));
    const holds = (list: string, code: number) =>
      list.split(',').some((range) => {
        const [first, last = first] = range
          .trim()
          .slice(2)
          .split('-')
          .map((digits) => Number.parseInt(digits, 16));
        return code >= first! && code <= last!;
      });
    const codes = [...text].map((letter) => letter.codePointAt(0)!).filter((code) => code > 0x2000);
    const parts = Object.keys(ranges).filter(
      (part) => /\d/.test(part) && codes.some((code) => holds(ranges[part]!, code)),
    );
    const files = readdirSync(join(folder, 'files'));
    return parts.map((part) =>
      join(folder, 'files', files.find((file) => file.includes(`-${part.replace(/\D/g, '')}-`))!),
    );
  };

export interface Sample {
  language: string;
  title: string;
  ref: string;
  text: string;
  fonts: string[];
}

/** As a card's reference may print them. */
const BOOK_NAMES: Record<string, string> = { zh: '约翰福音', ja: 'ヨハネによるの福音書', ko: '창세기' };

function square(
  fontsFor: (text: string) => string[],
  language: string,
  title: string,
  ref: string,
  text: string,
): Sample {
  return { language, title, ref, text, fonts: fontsFor(title + text + (BOOK_NAMES[language] ?? '')) };
}

/** The texts are in the public domain. */
export const SAMPLES = {
  vietnamese: {
    language: 'vi',
    title: 'Lời Đức Chúa Trời',
    ref: 'John 1:1',
    text: 'Ban đầu có Ngôi Lời, Ngôi Lời ở cùng Đức Chúa Trời, và Ngôi Lời là Đức Chúa Trời.',
    fonts: [],
  },
  greek: {
    language: 'grc',
    title: 'Ὁ Λόγος',
    ref: 'John 1:1',
    text: 'Ἐν ἀρχῇ ἦν ὁ λόγος, καὶ ὁ λόγος ἦν πρὸς τὸν θεόν, καὶ θεὸς ἦν ὁ λόγος.',
    fonts: [],
  },
  cyrillic: {
    language: 'ru',
    title: 'Слово Божие',
    ref: 'John 1:1',
    text: 'В начале было Слово, и Слово было у Бога, и Слово было Бог.',
    fonts: [],
  },
  hebrew: {
    language: 'he',
    title: 'בראשית',
    ref: 'Genesis 1:1',
    text: 'בְּרֵאשִׁית בָּרָא אֱלֹהִים אֵת הַשָּׁמַיִם וְאֵת הָאָרֶץ׃',
    fonts: [hebrewFont('400Regular'), hebrewFont('700Bold')],
  },
  arabic: {
    language: 'ar',
    title: 'كلام الله',
    ref: 'Genesis 1:1',
    text: 'فِي الْبَدْءِ خَلَقَ اللهُ السَّمَاوَاتِ وَالأَرْضَ.',
    fonts: [fontsource('@fontsource/noto-naskh-arabic', 'arabic-400', 'woff2')],
  },
  devanagari: {
    language: 'hi',
    title: 'परमेश्वर का वचन',
    ref: 'Genesis 1:1',
    text: 'आदि में परमेश्वर ने आकाश और पृथ्वी की सृष्टि की।',
    fonts: [fontsource('@fontsource/noto-serif-devanagari', 'devanagari-400', 'woff')],
  },
  thai: {
    language: 'th',
    title: 'พระวจนะ',
    ref: 'Genesis 1:1',
    text: 'ในเริ่มแรกนั้นพระเจ้าทรงเนรมิตสร้างฟ้าและแผ่นดินโลก',
    fonts: [fontsource('@fontsource/noto-serif-thai', 'thai-400', 'woff2')],
  },
  chinese: square(
    partsOf('@fontsource-variable/noto-sans-sc'),
    'zh',
    '太初有道',
    'John 1:1',
    '太初有道，道与神同在，道就是神。',
  ),
  japanese: square(
    partsOf('@fontsource-variable/noto-sans-jp'),
    'ja',
    'ことば',
    'John 1:1',
    '初めに言があった。言は神と共にあった。言は神であった。',
  ),
  korean: square(
    partsOf('@fontsource-variable/noto-sans-kr'),
    'ko',
    '태초에',
    'Genesis 1:1',
    '태초에 하나님이 천지를 창조하시니라',
  ),
} satisfies Record<string, Sample>;

/** A deck of one card, with the fonts in its folder and no template. */
export function filesOf({ language, title, ref, text, fonts }: Sample): Record<string, string | Uint8Array> {
  return {
    'deck.yaml': `kind: verse-cards\ntitle: ${title}\ntranslation: Our own\nlanguage: ${language}\nnotice: Public domain.\n`,
    'cards.yaml': `- ref: ${ref}\n  text: ${text}\n`,
    ...Object.fromEntries(fonts.map((file) => [`templates/fonts/${basename(file)}`, readFileSync(file)])),
  };
}
