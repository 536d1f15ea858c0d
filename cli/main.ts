#!/usr/bin/env node
import { diskError, errorCodeOf } from '../disk/disk-error';
import { runSeptet } from './run-septet';
import type { Terminal } from './terminal';

// A failed write reaches its own callback; without a listener it would also end the process with a stack trace.
for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);

/** A reader such as `head` may close the pipe early, which is not a failure. */
const CLOSED_PIPE = new Set(['EPIPE', 'EOF', 'ERR_STREAM_DESTROYED']);

const terminal: Terminal = {
  isInteractive: process.stdout.isTTY === true,
  out: (contents) =>
    new Promise((resolve, reject) => {
      process.stdout.write(contents, (error) => {
        if (!error || CLOSED_PIPE.has(errorCodeOf(error) ?? '')) resolve();
        else reject(diskError(error, 'stdout', 'save'));
      });
    }),
  err: (text) => void process.stderr.write(text),
};

// A top-level await would deadlock, because the commands' chunks import this one.
// The desktop app, which does not end by itself, waits for this when it runs as a server.
export const finished = runSeptet(process.argv.slice(2), terminal).then((status) => {
  process.exitCode = status;
  return status;
});
