import { expect, test } from 'vitest';
import { CLIENTS } from './client-setup';

test.each([
  ['/games/arena.septet.json', '/games/arena.septet.json'],
  ['/games/Ann’s $1 game.json', "'/games/Ann’s $1 game.json'"],
  ["/it's.json", `'/it'\\''s.json'`],
  ['C:\\My Games\\a.json', '"C:\\My Games\\a.json"'],
])('the path %s reaches the server as it is', (path, word) => {
  const server = { command: 'septet', args: ['mcp', path] };
  expect(CLIENTS.get('Codex').lines(server)).toBe(`codex mcp add septet -- septet mcp ${word}`);
  expect(JSON.parse(CLIENTS.get('VS Code').lines(server))).toEqual({ servers: { septet: server } });
});
