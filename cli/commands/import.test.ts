import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { runForTest } from '../../tests/drivers/run-for-test';

const root = mkdtempSync(join(tmpdir(), 'septet-import-'));
afterAll(() => rmSync(root, { recursive: true }));

function files(text: string, name = 'Raft.md') {
  const folder = mkdtempSync(join(root, 'case-'));
  const [document, project] = [join(folder, name), join(folder, 'raft.septet.json')];
  writeFileSync(document, text);
  return { document, project, saved: () => JSON.parse(readFileSync(project, 'utf8')) };
}

test('makes a project named for its document, and places the sure cards if asked', async () => {
  const { document, project, saved } = files('# Scoring\n- Kill count');
  expect(await runForTest('import', document, '-o', project, '--place')).toEqual({
    status: 0,
    out: 'Raft.md: 1 card\nPlaced 1 card.\n',
    err: '',
  });
  expect(saved()).toMatchObject({
    name: 'Raft',
    requirements: [{ id: 'R-1', section: 'Scoring', placedIn: 'record' }],
  });
});

test('adds the game and its classes only if asked, and from a new version only those that are new', async () => {
  const design = (...enemies) =>
    [
      '# Grave Shift',
      'Grave Shift is a single-player game.',
      '## Enemies',
      ...enemies.map((name) => `### ${name}\nThe ${name} chases the player.`),
    ].join('\n\n');
  const { document, project, saved } = files(design('Zombie', 'Ghoul'));
  const ownClasses = () =>
    saved()
      .classes.slice(9)
      .map(({ name }) => name);
  await runForTest('import', document, '-o', project);
  expect([saved().name, ownClasses()]).toEqual(['Raft', []]);

  const { out } = await runForTest('import', document, '-o', project, '--force', '--classes');
  expect(out).toContain('The game is “Grave Shift”: Single player, 1 player.');
  expect(ownClasses()).toEqual(['AGraveShiftAIController', 'AEnemy', 'AZombie', 'AGhoul']);

  writeFileSync(project, JSON.stringify({ ...saved(), classes: saved().classes.slice(0, -1) }));
  writeFileSync(document, design('Zombie', 'Ghoul', 'Wraith'));
  await runForTest('import', document, '--into', project, '--classes');
  expect(ownClasses().slice(2)).toEqual(['AZombie', 'AWraith']);
  expect((await runForTest('import', document, '--into', project, '--classes')).out).toContain('Nothing changed.');

  await runForTest('import', document, '-o', project, '--force');
  writeFileSync(document, design('Zombie', 'Ghoul', 'Wraith', 'Imp'));
  await runForTest('import', document, '--into', project, '--classes');
  expect(ownClasses().slice(1)).toEqual(['AEnemy', 'AZombie', 'AGhoul', 'AWraith', 'AImp']);
});

test('with no file named, standard output is the project and nothing else', async () => {
  expect(JSON.parse((await runForTest('import', files('Kill count').document)).out).requirements).toHaveLength(1);
});

test('replaces a project only by force, and a document never', async () => {
  const { document, project } = files('Kill count');
  writeFileSync(project, 'mine');
  expect(await runForTest('import', document, '-o', project)).toMatchObject({
    status: 2,
    err: expect.stringContaining('--into'),
  });
  expect(readFileSync(project, 'utf8')).toBe('mine');
  expect((await runForTest('import', document, '-o', document, '--force')).status).toBe(2);
  expect((await runForTest('import', document, '-o', project, '--force')).status).toBe(0);
});

test('writes nothing if one document is refused, or none has a requirement', async () => {
  const { document, project } = files('Kill count');
  expect((await runForTest('import', document, files('').document, '-o', project)).status).toBe(2);
  expect((await runForTest('import', files('# Only a title').document, '-o', project)).err).toContain(
    'no requirements',
  );
  expect(existsSync(project)).toBe(false);
});

test('--into says what is new, reworded and gone, and deletes only if asked', async () => {
  const { document, project, saved } = files('- Kill count\n- Respawn takes 5 s');
  await runForTest('import', document, '-o', project);
  writeFileSync(document, '- Respawn takes 8 s\n- Hull health');
  const { out } = await runForTest('import', document, '--into', project, '--dry-run');
  expect(out.split('\n').slice(0, 4)).toEqual([
    'Raft.md: 1 new, 1 reworded, 1 gone, 0 unchanged',
    '  ~ R-2 reworded: Respawn takes 5 s → Respawn takes 8 s',
    '  + new: Hull health',
    '  - R-1 gone: Kill count',
  ]);
  expect(saved().requirements).toHaveLength(2);
  await runForTest('import', document, '--into', project);
  expect(saved().requirements).toHaveLength(3);
  expect((await runForTest('import', document, '--into', project)).out).toContain('Nothing changed.');
  await runForTest('import', document, '--into', project, '--delete-gone');
  expect(saved().requirements).toHaveLength(2);
});

test('chosen columns are kept for the next version', async () => {
  const { document, project, saved } = files(
    'Tag,Wish,Why,Where\nk,Kill count,Players asked for it in every test,HUD',
    'list.csv',
  );
  await runForTest('import', document, '-o', project, '--columns', 'text=wish,id=Tag,class=Where');
  expect(saved().requirements).toMatchObject([{ id: 'k', text: 'Kill count', placedIn: 'hud' }]);
  expect((await runForTest('import', document, '--into', project)).out).toContain('Nothing changed.');
  expect((await runForTest('import', document, '--columns', 'text=Nope')).err).toContain('text=Nope');
});

test('a detected legacy encoding is named, and --encoding overrides it', async () => {
  const path = join(root, 'rules.txt');
  writeFileSync(path, Buffer.from('bbf7c9b1cafd', 'hex'));
  const detected = await runForTest('import', path);
  expect(detected.out).toContain('击杀数');
  expect(detected.err).toContain('rules.txt was read as gb18030');

  const chosen = await runForTest('import', path, '--encoding', 'windows-1252');
  expect(chosen.out).toContain('»÷É±Êý');
  expect(chosen.err).not.toContain('was read as');

  const wrong = await runForTest('import', path, '--encoding', 'utf-8');
  expect(wrong).toMatchObject({ status: 2, err: expect.stringContaining('rules.txt cannot be read as utf-8') });
});

test('quotes what made no card with its reason, and all of it in a dry run', async () => {
  const struck = [1, 2, 3, 4, 5, 6].map((rule) => `- ~~Old rule ${rule}~~`);
  const { document, project } = files(['- Kill count', ...struck].join('\n'));
  const { out } = await runForTest('import', document, '-o', project);
  expect(out).toContain('Left out: Struck out or deleted (6)\n    Struck out or deleted: Old rule 1\n');
  expect(out).toContain('Old rule 5\n    …and 1 more, which --dry-run lists');
  expect((await runForTest('import', document, '--into', project, '--dry-run')).out).toContain('Old rule 6');
});

test('names the column of requirements if it is empty', async () => {
  const { document } = files('ID,Requirement,Owner\nREQ-1,,UI team', 'Raft.csv');
  expect(await runForTest('import', document)).toMatchObject({
    status: 2,
    err: expect.stringContaining('the column “Requirement” is empty'),
  });
});

test('a heading that could be about the project sets no rule of the game aside', async () => {
  const lines = [
    '# Budget',
    '- Each team has a budget of 1000 to buy units.',
    '# Market',
    '- Players sell ore for gold.',
    '# Schedule',
    '- A new wave starts every 30 seconds.',
    '# Milestones',
    '- Alpha build due in March',
  ];
  const { document, project, saved } = files(lines.join('\n'));
  await runForTest('import', document, '-o', project);
  expect(saved().requirements.map(({ skip = false }) => skip)).toEqual([false, false, false, true]);
});
