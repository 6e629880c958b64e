// Remakes the fallback fonts of templates/fonts from their packages, cut down to Latin, Greek and Cyrillic.
import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import subsetFont from 'subset-font';
import { bundledPath } from '../src/core/paths.js';
import { range } from '../src/rules/lists.js';

const inPackage = (name: string): string => bundledPath('node_modules', name);
const FAMILIES = [
  {
    name: 'EBGaramond',
    folder: inPackage('@expo-google-fonts/eb-garamond'),
    styles: ['Regular', 'Italic', 'SemiBold', 'Bold'],
  },
  {
    name: 'FiraSansCondensed',
    folder: inPackage('@expo-google-fonts/fira-sans-condensed'),
    styles: ['Regular', 'SemiBold', 'Bold'],
  },
] as const;
const STYLES = { Regular: '400Regular', Italic: '400Regular_Italic', SemiBold: '600SemiBold', Bold: '700Bold' };

const BLOCKS = [
  [0x20, 0x52f], // Latin, the phonetic letters of African alphabets, accents, Greek and Cyrillic
  [0x1e00, 0x206f], // Vietnamese, polytonic Greek and punctuation
  [0x20a0, 0x20bf], // currencies
  [0x2116, 0x2116], // №
  [0x2c60, 0x2c7f], // further Latin
  [0xa720, 0xa7ff],
] as const;
const CHARACTERS = String.fromCodePoint(...BLOCKS.flatMap(([first, last]) => range(last - first + 1, first)));

const OPTIONS = {
  noHinting: true,
  // `locl` has the Bulgarian and Serbian forms.
  keepFeatures: ['ccmp', 'locl', 'liga', 'rlig', 'kern', 'mark', 'mkmk', 'lnum', 'tnum'],
  // The copyright, the licence and the family.
  preserveNameIds: [0, 13, 14, 16, 17],
};

for (const { name, folder, styles } of FAMILIES) {
  copyFileSync(`${folder}/LICENSE_FONT`, bundledPath('templates', 'fonts', `${name}-OFL.txt`));
  for (const style of styles) {
    const whole = readFileSync(`${folder}/${STYLES[style]}/${name}_${STYLES[style]}.ttf`);
    writeFileSync(
      bundledPath('templates', 'fonts', `${name}-${style}.ttf`),
      await subsetFont(whole, CHARACTERS, OPTIONS),
    );
  }
}
