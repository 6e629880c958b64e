// resvg as WebAssembly, which can open no file and gives the same numbers on every machine. It must be awaited and
// layout cannot wait, so it runs in a thread, which is also given up if it fails or takes too long.
import { createRequire } from 'node:module';
import type { MessagePort, Worker } from 'node:worker_threads';
import { SvgFault, tooComplex } from './document.js';

const require = createRequire(import.meta.url);

const MOST_SECONDS = 30;

const THREAD = `(async () => {
  const { port, answered, library, binary } = process.getBuiltinModule('worker_threads').workerData;
  const ready = import(library).then(async ({ default: resvg }) => {
    await resvg.initWasm(process.getBuiltinModule('fs').readFileSync(binary));
    return resvg;
  });
  port.on('message', async ({ svg, fontBuffers }) => {
    try {
      const tree = new (await ready).Resvg(svg, { font: { fontBuffers } });
      port.postMessage({ svg: tree.toString() });
      tree.free();
    } catch (failure) {
      port.postMessage({ failure: failure.message });
    }
    Atomics.store(answered, 0, 1);
    Atomics.notify(answered, 0);
  });
})()`;

interface Thread {
  readonly worker: Worker;
  readonly port: MessagePort;
  readonly answered: Int32Array;
}

let thread: Thread | undefined;

function start(): Thread {
  const { MessageChannel, Worker } = process.getBuiltinModule('worker_threads');
  const { port1, port2 } = new MessageChannel();
  const answered = new Int32Array(new SharedArrayBuffer(4));
  const library = process.getBuiltinModule('url').pathToFileURL(require.resolve('@resvg/resvg-wasm')).href;
  const workerData = { port: port2, answered, library, binary: require.resolve('@resvg/resvg-wasm/index_bg.wasm') };
  const worker = new Worker(THREAD, { eval: true, execArgv: [], workerData, transferList: [port2] });
  // A thread that dies gives no answer, which is reported.
  worker.on('error', () => undefined).unref();
  return { worker, port: port1, answered };
}

/** The same drawing with only paths, groups and pictures: its units, copies, markers and text are worked out. */
export function normalise(svg: string, fontBuffers: readonly Uint8Array[]): string {
  if (!svg.includes('<textPath')) return ask(svg, fontBuffers);
  // It places letters along a path only to half a pixel, which shows in a drawing measured in millimetres.
  const enlarged = svg.replace('>', `><g id="enlarged" transform="scale(256)">`).replace(/<\/svg>$/, '</g></svg>');
  return ask(enlarged, fontBuffers).replace(/<g id="enlarged"[^>/]*/, '<g');
}

function ask(svg: string, fontBuffers: readonly Uint8Array[]): string {
  thread ??= start();
  const { worker, port, answered } = thread;
  Atomics.store(answered, 0, 0);
  port.postMessage({ svg, fontBuffers });
  Atomics.wait(answered, 0, 0, MOST_SECONDS * 1000);
  const answer = process.getBuiltinModule('worker_threads').receiveMessageOnPort(port)?.message;
  // It forgets to declare the prefix when its only picture is in a pattern.
  if (answer?.svg) return answer.svg.replaceAll(' xlink:href=', ' href=');
  thread = undefined;
  void worker.terminate();
  if (!answer) throw tooComplex(`it takes more than ${MOST_SECONDS} seconds to read`);
  throw new SvgFault(`its shapes cannot be worked out (${answer.failure})`);
}
