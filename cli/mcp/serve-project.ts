import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import type { Readable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import type { CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import { dequal } from 'dequal';
import { queue } from '../../core/queue';
import { readFile } from '../../disk/read-file';
import type { LoadedProject } from '../../formats/project/read-project';
import { message } from '../../messages/translator';
import { UserError } from '../../messages/user-error';
import { version } from '../../package.json';
import type { CommandContext } from '../command';
import { reasonOf } from '../command';
import { projectIn } from '../load-project';
import { type ToolContext, toolsOf } from './tools';

/** Serves one project, and the code in one folder, on standard input and output until the client leaves. */
export async function serveProject(path: string, code: string | undefined, call: CommandContext): Promise<void> {
  const { t, note } = call;
  const context: ToolContext = { path, code, t, note, load: loaderOf(path, call) };
  await context.load();
  if (code && !(await stat(code).catch(() => undefined))?.isDirectory()) {
    throw new UserError(message('code.not-a-folder', { path: code }));
  }

  const server = new McpServer({ name: 'septet', version }, { instructions: t('mcp.instructions') });
  // Calls run one at a time, or two proposals would each save over the other.
  const inTurn = queue();
  for (const { name, description, input, writes, run } of toolsOf(context)) {
    const annotations = { readOnlyHint: !writes, idempotentHint: true, openWorldHint: false };
    server.registerTool(name, { description, inputSchema: input, annotations }, (given) =>
      inTurn(() => resultOf(() => run(given), call)),
    );
  }
  server.server.onerror = (error) => note(message('mcp.bad-message', { error: error.message }));
  // Electron replaces `process.stdin` with an empty stream on Windows.
  const isReplaced = process.versions.electron !== undefined && process.platform === 'win32';
  const input: Readable = isReplaced ? createReadStream('', { fd: 0 }) : process.stdin;
  const left = new Promise<void>((resolve) => {
    server.server.onclose = resolve;
    for (const event of ['end', 'error']) input.once(event, resolve);
  });
  await server.connect(new StdioServerTransport(input));
  await left;
  // A call that came just before the end is still answered.
  await setImmediate();
  await inTurn(() => setImmediate());
  await call.write('');
}

/** Reads the file for every call, and parses it again only if it has changed. */
function loaderOf(path: string, call: Pick<CommandContext, 'note'>): () => Promise<LoadedProject> {
  let last: { bytes: Uint8Array; loaded: LoadedProject } | undefined;
  return async () => {
    const bytes = await readFile(path);
    if (!last || !dequal(last.bytes, bytes)) last = { bytes, loaded: projectIn(bytes, path, call) };
    return last.loaded;
  };
}

async function resultOf(run: () => Promise<string | object>, { t }: CommandContext): Promise<CallToolResult> {
  try {
    const result = await run();
    if (typeof result === 'string') return { content: [{ type: 'text', text: result }] };
    return { content: [{ type: 'text', text: JSON.stringify(result) }], structuredContent: { ...result } };
  } catch (error) {
    return { content: [{ type: 'text', text: t(reasonOf(error)) }], isError: true };
  }
}
