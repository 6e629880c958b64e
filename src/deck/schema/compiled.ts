import { createRequire } from 'node:module';
import { bundledPath } from '../../core/paths.js';

/** What `scripts/compile-schemas.mjs` made of `schemas/NAME.schema.json`. The bundled command has them built in. */
export function compiledSchema(name: string): unknown {
  return createRequire(import.meta.url)(bundledPath('dist', 'lib', 'validators', `${name}.cjs`));
}
