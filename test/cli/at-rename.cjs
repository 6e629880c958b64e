// Loaded before the command. It kills the process just before its nth rename, or makes every rename slow.
const fs = require('node:fs');

const { KILL_AT, SLOW_MS } = process.env;
const rename = fs.renameSync;
let count = 0;
fs.renameSync = (from, to) => {
  if (++count === Number(KILL_AT)) process.kill(process.pid, 'SIGKILL');
  if (SLOW_MS) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, Number(SLOW_MS));
  rename(from, to);
};
