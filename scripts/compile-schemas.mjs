// Compiles each schemas/NAME.schema.json to dist/lib/validators/NAME.cjs, so that ajv is not needed at run time.
import { mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import Ajv from 'ajv';
import standaloneCode from 'ajv/dist/standalone/index.js';

const SUFFIX = '.schema.json';
const schemas = new URL('../schemas/', import.meta.url);
const validators = new URL('../dist/lib/validators/', import.meta.url);

/** Stand-ins for the two helpers that compiled code would otherwise load from ajv. */
const HELPERS = {
  'require("ajv/dist/runtime/ucs2length").default': '((text) => [...text].length)',
  'require("ajv/dist/runtime/equal").default': 'require("node:util").isDeepStrictEqual',
};

function compile(schema) {
  const ajv = new Ajv({
    allErrors: true,
    // Errors then carry the value and its schema, from which the messages are made.
    verbose: true,
    discriminator: true,
    strictTypes: false,
    inlineRefs: false,
    keywords: ['patternErrorMessage', 'markdownDescription', 'enumDescriptions', 'defaultSnippets'],
    code: { source: true },
  });
  let code = standaloneCode(ajv, ajv.compile(schema));
  for (const [call, standIn] of Object.entries(HELPERS)) code = code.replaceAll(call, standIn);
  // ajv copies its list of errors at each $ref that fails, which takes quadratic time.
  code = code.replace(/vErrors\.concat\(([\w.]+)\)/g, '($1.forEach((error) => vErrors.push(error)), vErrors)');
  if (code.includes('require("ajv')) throw new Error(`The schema "${schema.title}" needs ajv at run time.`);
  return code;
}

mkdirSync(validators, { recursive: true });
for (const file of readdirSync(schemas).filter((name) => name.endsWith(SUFFIX))) {
  const name = file.slice(0, -SUFFIX.length);
  const draft = new URL(`${name}.${process.pid}.tmp`, validators);
  writeFileSync(draft, compile(JSON.parse(readFileSync(new URL(file, schemas), 'utf8'))));
  renameSync(draft, new URL(`${name}.cjs`, validators));
}
