import type { Program } from '../../schemas/bridge';

interface Client {
  /** The file that its servers are listed in. A client without one has a command that adds a server. */
  readonly file?: string;
  lines(server: Program): string;
}

/** A Windows path goes in double quotes, which all its shells read. A POSIX shell would expand `$` inside those. */
function quoted(word: string): string {
  if (/^[\w./=:-]+$/.test(word)) return word;
  return /^(?:[A-Za-z]:|\\)\\/.test(word) ? `"${word}"` : `'${word.replaceAll("'", `'\\''`)}'`;
}

const byCommand = (client: string): Client => ({
  lines: ({ command, args }) => `${client} mcp add septet -- ${[command, ...args].map(quoted).join(' ')}`,
});

const byFile = (file: string, key: string): Client => ({
  file,
  lines: (septet) => JSON.stringify({ [key]: { septet } }, null, 2),
});

/** What to paste into each common client so that it starts a server. */
export const CLIENTS: ReadonlyMap<string, Client> = new Map([
  ['Claude Code', byCommand('claude')],
  ['Codex', byCommand('codex')],
  ['Cursor', byFile('.cursor/mcp.json', 'mcpServers')],
  ['VS Code', byFile('.vscode/mcp.json', 'servers')],
  ['Claude Desktop', byFile('claude_desktop_config.json', 'mcpServers')],
]);
