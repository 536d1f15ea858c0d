import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { app } from 'electron';
import type { Program } from '../schemas/bridge';

/** The arguments from `mcp` on, if the app was started as a coding agent's server and not as the editor. */
export function serverArguments(argv: readonly string[]): string[] | undefined {
  const words = argv.slice(1).filter((argument) => !argument.startsWith('-'));
  return words[process.defaultApp ? 1 : 0] === 'mcp' ? argv.slice(argv.indexOf('mcp')) : undefined;
}

/** Runs the command line that the app carries. It opens no window, and leaves a running editor alone. */
export async function serveAgent(args: readonly string[]): Promise<void> {
  app.disableHardwareAcceleration();
  app.dock?.hide();
  const script = join(app.getAppPath(), 'out', 'cli', 'septet.js');
  process.argv = [process.execPath, script, ...args];
  const { finished }: { finished: Promise<number> } = await import(/* @vite-ignore */ pathToFileURL(script).href);
  app.exit(await finished);
}

/** How a client starts this very app. Clients pass on no display, without which Electron on Linux must be headless. */
export function ownProgram(): Program {
  const args = [
    ...(app.commandLine.hasSwitch('no-sandbox') ? ['--no-sandbox'] : []),
    ...(process.platform === 'linux' ? ['--ozone-platform=headless'] : []),
    ...(process.defaultApp ? [app.getAppPath()] : []),
  ];
  return { command: process.execPath, args };
}
