import { Command } from 'commander';
import { reportProblem } from '../diagnostics.js';
import { number, OPTIONS } from '../options.js';
import { print, shortPath, tell } from '../terminal.js';

type StudioFlags = { port?: number; open: boolean; printer?: string };

export const studioCommand: Command = new Command('studio')
  .argument('[dir]', 'a deck, or a folder of decks (default: the folder you are in)')
  .description('make, edit and print decks in a browser')
  .option('--port <number>', '4066 by default, or any free one if that is taken', number)
  .option('--no-open', 'do not open the browser')
  .addOption(OPTIONS.printer())
  .action(async (dir: string | undefined, { port, open, printer }: StudioFlags) => {
    const { studio } = await import('../../studio/index.js');
    const { savedPrinter } = await import('../../pipeline/saved-printers.js');
    // An unknown name is refused here, where it was typed.
    if (printer !== undefined) savedPrinter(printer);
    const { url, folder, readOnly, close } = await studio(dir, { port, printer });
    for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, close);
    if (readOnly) {
      const hint = '"Make my own copy", in the studio, gives you one to edit.';
      reportProblem(
        'warning',
        'These decks came with a package, so they can be seen and printed but not changed.',
        hint,
      );
    }
    print(`The studio is at ${url}`);
    tell(
      `${readOnly ? '' : `Changes are saved in ${shortPath(folder) === '.' ? 'this folder' : shortPath(folder)}. `}Press Ctrl-C to stop.`,
    );
    if (open) await openBrowser(url);
  });

async function openBrowser(url: string): Promise<void> {
  const { default: open } = await import('open');
  const name = process.env.BROWSER;
  await open(url, name ? { app: { name } } : {}).catch(() =>
    tell('No browser could be opened. Open that address yourself.'),
  );
}
