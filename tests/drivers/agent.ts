import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';

/** Starts a server as a coding agent does, with the SDK's own client. */
export async function connectAgent(server: { command: string; args: string[] }) {
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(new StdioClientTransport({ ...server, stderr: 'ignore' }));
  /** Gives a tool's JSON, or its text. A tool's error is thrown. */
  async function call(name: string, given: Record<string, unknown> = {}) {
    const { content, structuredContent, isError } = await client.callTool({ name, arguments: given });
    if (isError) throw new Error(content[0].text);
    return structuredContent ?? content[0].text;
  }
  return { client, call };
}
