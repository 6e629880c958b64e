import { exitStatusOf, run } from './program.js';
import { watchStreams } from './terminal.js';

watchStreams();
process.on('uncaughtException', (cause) => process.exit(exitStatusOf(cause)));
// With nothing left to do or to write, there is no need to wait while Node gives back its memory.
process.once('beforeExit', () => process.exit());
void run(process.argv.slice(2));
