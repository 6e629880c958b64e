// Gathers the types of `versedeck` into one file. The files that tsc writes also declare internals, which would make
// every project that imports it install Node's types.
import { writeFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { generateDtsBundle } from 'dts-bundle-generator';

const path = (name) => fileURLToPath(new URL(`../${name}`, import.meta.url));
const filePath = path('dist/lib/index.d.ts');
const [types] = generateDtsBundle([{ filePath, output: { exportReferencedTypes: false, noBanner: true } }], {
  preferredConfigPath: path('tsconfig.json'),
});
writeFileSync(filePath, types);
