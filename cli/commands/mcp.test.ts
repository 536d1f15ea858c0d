import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { writeProject } from '../../formats/project/write-project';
import { connectAgent } from '../../tests/drivers/agent';
import { SEPTET, septet } from '../../tests/drivers/septet';
import { test } from '../../tests/drivers/test-in-folder';
import { projectWith } from '../../tests/samples/project-with';
import { KILLS } from '../../tests/samples/proposals';

test('an agent reads, proposes, corrects and implements through the built command', async ({
  folder,
  onTestFinished,
}) => {
  const [path, code] = [join(folder, 'arena.septet.json'), join(folder, 'Source')];
  const cards = [{ text: 'Kill count' }, ...Array(199).fill({})];
  writeFileSync(path, writeProject(projectWith(cards)));
  mkdirSync(code);
  const { client, call } = await connectAgent({
    command: process.execPath,
    args: [SEPTET, 'mcp', path, '--code', code],
  });
  onTestFinished(() => client.close());
  const saved = () => JSON.parse(readFileSync(path, 'utf8'));

  const { tools } = await client.listTools();
  expect(tools.map(({ name }) => name)).toEqual([
    'design',
    'brief',
    'apply',
    'check',
    'explain',
    'ask',
    'class_page',
    'check_code',
  ]);
  expect(tools.filter(({ annotations }) => !annotations.readOnlyHint).map(({ name }) => name)).toEqual(['apply']);
  const pages = await Promise.all([1, 2, 3].map((page) => call('design', { page })));
  expect(pages.flatMap(({ requirements }) => requirements)).toHaveLength(200);
  await expect(call('design', { page: 4 })).rejects.toThrow('the last is page 3');
  await expect(call('design', { section: 'Shop' })).rejects.toThrow('Shop');
  expect(await call('brief')).toMatch(/part 1 of 2[\s\S]*R-1 Kill count[\s\S]*call brief with part 2/);
  expect(await call('ask', { text: 'Everyone sees the match timer count down.' })).toMatchObject({
    suggestedName: 'AArenaGameState',
  });
  const saving = await call('ask', {
    text: 'The player’s best score is saved to disk and kept after quitting the game.',
  });
  expect(saving.toDo.join()).toContain('save slot');
  const many = {
    game: { players: 3 },
    requirements: [
      ...Array.from({ length: 60 }, (_, at) => ({ id: `R-${at + 1}`, skip: true })),
      { id: 'new-1', text: 'Gold' },
    ],
  };
  const long = await call('apply', { proposal: many, dryRun: true });
  expect(long).toMatchObject({ counts: { changes: 62 }, unlisted: { requirement: 12 }, newIds: { 'new-1': 'R-201' } });
  expect(long.changes.map(({ of }) => of)).toContain('game');

  const wrong = { requirements: [{ id: 'R-1', placedIn: 'ACharacter', needs: KILLS, symbol: 'Kills', type: 'int32' }] };
  await expect(call('apply', { proposal: wrong, dry_run: true })).rejects.toThrow('dry_run');
  await expect(call('apply', { proposal: 'No idea.' })).rejects.toThrow('holds no JSON');
  expect(await call('apply', { proposal: wrong, dryRun: true })).toMatchObject({
    saved: false,
    counts: { changes: 1 },
  });
  expect(saved().requirements[0].placedIn).toBeUndefined();
  expect((await call('apply', { proposal: wrong })).findings.gained).toMatchObject([{ rule: 'lost-on-respawn' }]);
  expect(await call('check')).toMatchObject({ counts: { errors: 1, unplaced: 199 }, page: 1 });
  expect((await call('explain', { ids: ['R-1'] })).requirements).toMatchObject([
    { suggested: 'record', placedInName: 'AArenaCharacter', findings: [{ className: 'AArenaCharacter' }] },
  ]);

  // A person saves the file, and then two proposals come at once.
  writeFileSync(path, JSON.stringify({ ...saved(), name: 'Renamed' }));
  await Promise.all([
    call('apply', { proposal: '```json\n{"requirements":[{"id":"R-1","placedIn":"record"},]}\n```' }),
    call('apply', { proposal: { requirements: [{ id: 'R-2', skip: true }] } }),
  ]);
  expect([saved().name, ...saved().requirements.slice(0, 2)]).toMatchObject([
    'Renamed',
    { placedIn: 'record' },
    { skip: true },
  ]);

  expect(await call('class_page', { class: 'PlayerState' })).toMatch(/AArenaPlayerState[\s\S]*Kills/);
  await expect(call('class_page', { class: '../x' })).rejects.toThrow('Choose from: AArenaGameMode');
  writeFileSync(
    join(code, 'Record.h'),
    'UCLASS()\nclass AArenaPlayerState : public APlayerState\n{\nGENERATED_BODY()\n};\n',
  );
  expect((await call('check_code', { class: 'record' })).findings).toMatchObject([
    { rule: 'code-member-missing', requirement: 'R-1' },
  ]);

  writeFileSync(path, '{"septet": 1,');
  await expect(call('apply', { proposal: wrong })).rejects.toThrow('arena.septet.json');
  expect(readFileSync(path, 'utf8')).toBe('{"septet": 1,');
  expect(readdirSync(folder).sort()).toEqual(['Source', 'arena.septet.json']);
});

test('it does not start without its project, and ends when its client leaves', () => {
  expect(septet(['mcp', 'nowhere.json'])).toMatchObject({ status: 2, stdout: '' });
  const input = `${JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'tools/call', params: { name: 'check', arguments: {} } })}\n`;
  const { status, stdout } = septet(['mcp', 'examples/arena.septet.json'], { input });
  expect([status, JSON.parse(stdout).result.structuredContent.counts.errors > 0]).toEqual([0, true]);
});
