// Keeps the notes of the tests' outputs apart from the developer's and from any other run's.
import { mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { QUICK_TEMPORARY } from './temporary.js';

export default function setup() {
  const home = mkdtempSync(join(QUICK_TEMPORARY, 'versedeck-home-'));
  process.env.XDG_STATE_HOME = home;
  return () => rmSync(home, { recursive: true, force: true });
}
