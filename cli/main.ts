import { diskError, errorCodeOf } from '../disk/disk-error';
import { runSeptet } from './run-septet';
import type { Terminal } from './terminal';

/** Node opens a stream on first use, which takes milliseconds, and most runs never write to standard error. */
function open(name: 'stdout' | 'stderr'): NodeJS.WriteStream {
  const stream = process[name];
  // A failed write reaches its own callback; without a listener it would also end the process with a stack trace.
  if (!stream.listeners('error').includes(ignore)) stream.on('error', ignore);
  return stream;
}

const ignore = (): void => undefined;
const stdout = open('stdout');

/** A reader such as `head` may close the pipe early, which is not a failure. */
const CLOSED_PIPE = new Set(['EPIPE', 'EOF', 'ERR_STREAM_DESTROYED']);

const terminal: Terminal = {
  isInteractive: stdout.isTTY === true,
  out: (contents) =>
    new Promise((resolve, reject) => {
      stdout.write(contents, (error) => {
        if (!error || CLOSED_PIPE.has(errorCodeOf(error) ?? '')) resolve();
        else reject(diskError(error, 'stdout', 'save'));
      });
    }),
  err: (text) => void open('stderr').write(text),
};

/** The exit status. The desktop app, which does not end by itself, waits for this when it runs as a server. */
export const finished = runSeptet(process.argv.slice(2), terminal).then((status) => {
  process.exitCode = status;
  return status;
});
