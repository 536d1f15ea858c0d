import { runSeptet } from '../../cli/run-septet';

export interface InProcessRun {
  readonly status: number;
  readonly out: string;
  readonly err: string;
}

/** Runs a command line in this process, with no build, and collects what it prints. */
export async function runForTest(...argv: string[]): Promise<InProcessRun> {
  let out = '';
  let err = '';
  const status = await runSeptet(argv, {
    isInteractive: false,
    out: async (contents) => {
      out += typeof contents === 'string' ? contents : new TextDecoder().decode(contents);
    },
    err: (text) => {
      err += text;
    },
  });
  return { status, out, err };
}
