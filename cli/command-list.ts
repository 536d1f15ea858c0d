import type { Command } from './command';

const modules = import.meta.glob<Command>(['./commands/*.ts', '!./commands/*.test.ts'], { import: 'command' });

/** By the word that runs it. A command's code is loaded only when it is called for. */
export const COMMANDS: ReadonlyMap<string, () => Promise<Command>> = new Map(
  Object.entries(modules).map(([path, load]) => [path.slice('./commands/'.length, -'.ts'.length), load]),
);
