import { resolve } from 'node:path';
import { defineCommand } from '../command';

export const command = defineCommand({
  summary: 'mcp.summary',
  operands: ['FILE'],
  options: { code: { takes: 'DIR', help: 'mcp.option.code' } },
  async run(call) {
    // The list of commands loads this file too, and has no use for the SDK.
    const { serveProject } = await import('../mcp/serve-project');
    const code = call.option('code');
    await serveProject(resolve(call.operand('FILE')), code && resolve(code), call);
    return 'fine';
  },
});
