import { readFileSync } from 'node:fs';
import { bundledPath } from '../../core/paths.js';
import type { Schema } from './violations.js';

const schemas = new Map<string, Schema>();

/** `schemas/NAME.schema.json`, as the same object each time, so that it is compiled once. */
export function writtenSchema(name: string): Schema {
  const schema = schemas.get(name) ?? JSON.parse(readFileSync(bundledPath('schemas', `${name}.schema.json`), 'utf8'));
  schemas.set(name, schema);
  return schema;
}
