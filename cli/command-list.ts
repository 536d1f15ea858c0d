import type { Command } from './command';

const modules = import.meta.glob<Command>(['./commands/*.ts', '!./commands/*.test.ts'], { import: 'command' });

/** The commands by name. A command's module is loaded only when it is needed. */
export const COMMANDS: ReadonlyMap<string, () => Promise<Command>> = new Map(
  Object.entries(modules).map(([path, load]) => [path.slice('./commands/'.length, -'.ts'.length), load]),
);
