import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { translators } from '../../messages/translator';
import { UserError } from '../../messages/user-error';
import { PROJECT_LIMITS } from '../../schemas/project';
import { readProject } from './read-project';
import { writeProject } from './write-project';

const FIXTURE = readFileSync('formats/project/fixtures/version-1.septet.json', 'utf8');
const LEAST = {
  septet: 1,
  name: 'Arena',
  classes: [{ id: 'hud', base: 'HUD', name: 'AArenaHUD' }],
  requirements: [{ id: 'R-1', text: 'Kill count' }],
};

const fileWith = (fields: object) => JSON.stringify({ ...LEAST, ...fields }, null, 2);
const read = (contents: string | Uint8Array) => readProject(Buffer.from(contents), 'a.json');
const noticesOf = (contents: string | Uint8Array) => read(contents).notices.map((each) => translators.en(each));

test('a file written by hand needs only a name, classes and requirements', () => {
  const { project, notices } = read(fileWith({}));
  expect(notices).toEqual([]);
  expect(project).toMatchObject({ game: { net: 'dedicated', players: 16, travel: 'hard' }, nextId: 2, links: [] });
});

test('a script may write null for a field with no value', () => {
  const { project } = read(fileWith({ links: null, requirements: [{ id: 'R-1', text: 'Ammo', placedIn: null }] }));
  expect([...project.requirements.values()]).toStrictEqual([{ id: 'R-1', text: 'Ammo' }]);
});

test.each([
  ['a byte-order mark', Buffer.from(`\ufeff${FIXTURE}`)],
  ['CRLF', Buffer.from(FIXTURE.replaceAll('\n', '\r\n'))],
  ['UTF-16', Buffer.from(`\ufeff${FIXTURE}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${FIXTURE}`, 'utf16le').swap16()],
])('a file with %s opens as the same project', (_, bytes) => {
  expect(read(bytes).notices).toEqual([]);
  expect(writeProject(read(bytes).project)).toBe(FIXTURE);
});

test.each([
  ['GBK', 14, Buffer.from(fileWith({}).replace('Kill count', '\xbb\xf7\xc9\xb1\xca\xfd'), 'latin1')],
  ['Windows-1252', 3, Buffer.from(fileWith({ name: 'Café' }), 'latin1')],
  ['UTF-16 without a mark', 1, Buffer.from(FIXTURE, 'utf16le')],
  ['big-endian UTF-16 without a mark', 1, Buffer.from(FIXTURE, 'utf16le').swap16()],
])('a file in %s is refused by name and line', (_, line, bytes) => {
  expect(() => read(bytes)).toThrow(new RegExp(`^a.json, line ${line}: .*UTF-8`));
});

test('a picture is refused as no project, not for its encoding', () => {
  expect(() => read(Buffer.from('89504e470d0a1a0a', 'hex'))).toThrow('not a Septet project');
});

test('a value is located by its path, and a missing one by the object that lacks it', () => {
  const { positionOf } = read(fileWith({}).replaceAll('\n', '\r\n'));
  expect(positionOf(['requirements', 0, 'id'])).toEqual({ line: 13, column: 13 });
  expect(positionOf(['requirements', 0, 'needs', 'kind'])).toEqual({ line: 12, column: 5 });
});

test('a number that saving would round is pointed out', () => {
  const text = fileWith({ ticket: 0 }).replace('"ticket": 0', '"ticket": 12345678901234567891');
  expect(noticesOf(text)).toEqual([expect.stringContaining('12345678901234567891 on line 17')]);
});

describe('files that are refused', () => {
  const card = (fields: object) => fileWith({ requirements: [{ id: 'R-1', text: 'Ammo', ...fields }] });
  const conflicted = (...markers: string[]) =>
    fileWith({}).replace('  "name": "Arena",', markers.join('\n"name": 1,\n'));

  test.each([
    ['an empty file', ' \n', 'a.json is empty'],
    ['a design document', 'Arena\n=======\n\n- Kill count', 'not a Septet project'],
    ['a list', '[]', 'not a Septet project'],
    ['other JSON', '{"name": "septet"}', 'not a Septet project'],
    ['a newer version', '{"septet": 2, "classes": 7}', 'newer Septet, in format version 2'],
    ['a version in quotes', fileWith({ septet: '1' }), 'line 2, column 13: septet is "1", but must be 1'],
    ['a missing comma', fileWith({}).replace('"Arena",', '"Arena"'), /line 4, column 3: .* comma is missing/],
    ['a trailing comma', fileWith({}).replace('count"', 'count",'), /line 15, column 5: this is not valid JSON/],
    ['a comment', fileWith({}).replace('1,', '1, // ours'), /line 2, column 16: this is not valid JSON/],
    ['a comment above it', `// Ours\n${fileWith({})}`, /line 1, column 1: this is not valid JSON/],
    ['text after the end', `${fileWith({})}\n}`, /line 18, column 1: this is not valid JSON/],
    ['two cards run into one', card({ x: 0 }).replace('"x"', '"id"'), 'line 15, column 7: "id" appears twice'],
    ['a wrong type', card({ text: 7 }), 'line 14, column 15: requirements[0].text must be text in quotes, not 7.'],
    ['a missing field', card({ text: undefined }), 'line 12, column 5: requirements[0].text is missing'],
    ['a required null', card({ text: null }), 'requirements[0].text is missing'],
    ['an empty id', card({ id: '' }), 'requirements[0].id must not be empty'],
    ['an unknown choice', card({ needs: { lasts: 'round' } }), /needs.lasts is "round", .* body, match, travel/],
    ['no players', fileWith({ game: { players: 0 } }), 'game.players must be at least 1, not 0'],
    ['several faults', card({ text: 7, skip: 1, tags: 'a' }), '2 other values are wrong too'],
    ['git’s markers', conflicted('<<<<<<< HEAD', '=======', '>>>>>>> main'), /line 3: .* conflict markers.*setup-git/],
    ['Perforce’s markers', conflicted('>>>> ORIGINAL a#1', '==== THEIRS a#2', '<<<<'), /line 3: .* conflict markers/],
    ['endless nesting', `{"septet": 1, "x": ${'['.repeat(100_000)}`, 'nest more than 64 deep'],
    ['too many classes', fileWith({ classes: Array(PROJECT_LIMITS.classes + 1).fill(0) }), '5,001 classes'],
  ])('%s is refused by cause and place', (_, text, reason) => {
    expect(() => read(text)).toThrow(UserError);
    expect(() => read(text)).toThrow(reason);
  });

  test('a file cut off at any byte says so', () => {
    const bytes = Buffer.from(FIXTURE.trimEnd());
    for (let length = 1; length < bytes.length; length += 7) {
      expect(() => read(bytes.subarray(0, length)), `at ${length}`).toThrow(
        /line \d+, column \d+: the file ends too early/,
      );
    }
  });

  test('a card may quote a conflict marker', () => {
    expect(read(card({ text: 'a\n<<<<<<< HEAD\u2028=======' })).notices).toEqual([]);
  });
});

describe('repairs', () => {
  test('a repeated id is replaced by a new one, and the first card keeps its links', () => {
    const requirements = ['R-1', 'R-1', 'R-7', 'R-1'].map((id, index) => ({ id, text: `Card ${index}` }));
    const text = fileWith({ requirements, links: [{ from: 'R-7', to: 'R-1', kind: 'reads' }] });
    const { project } = read(text);
    expect([...project.requirements.values()].map(({ id, text }) => `${id} ${text}`)).toEqual([
      'R-1 Card 0',
      'R-8 Card 1',
      'R-7 Card 2',
      'R-9 Card 3',
    ]);
    expect(project).toMatchObject({ nextId: 10, links: [{ to: 'R-1' }] });
    expect(noticesOf(text)[0]).toBe('The id R-1 was used twice. The later one is now R-8.');
  });

  test('a repeated class keeps its place under another id', () => {
    const classes = ['hud', 'hud', 'hud-2'].map((id) => ({ id, base: 'HUD', name: 'AHUD' }));
    expect(read(fileWith({ classes })).project.classes.map(({ id }) => id)).toEqual(['hud', 'hud-3', 'hud-2']);
  });

  test('each dangling reference is cleared with a notice, no card is dropped, and saving ends it', () => {
    const link = { from: 'R-1', to: 'R-2', kind: 'reads' };
    const text = fileWith({
      classes: [{ id: 'mode', base: 'GameMode', name: 'AMode', attachedTo: 'gone', roster: { HUDClass: 'gone' } }],
      requirements: [
        { id: 'R-1', text: 'Ammo', placedIn: 'gone' },
        { id: 'R-2', text: 'Health', source: { document: 'gone', block: 0, range: [0, 1] } },
      ],
      links: [link, link, { ...link, to: 'gone' }, { ...link, to: 'R-1' }],
      matchFlow: { transitions: [{ from: 'A', to: 'B', requirements: ['gone', 'R-1'] }] },
    });
    const saved = writeProject(read(text).project);
    expect(noticesOf(text)).toHaveLength(8);
    expect(saved).not.toContain('gone');
    expect(read(saved)).toMatchObject({ notices: [], project: { links: [link], requirements: { size: 2 } } });
  });

  test('a flood of repairs is summed up', () => {
    const notices = noticesOf(fileWith({ requirements: Array(501).fill({ id: 'R-1', text: 'Ammo' }) }));
    expect(notices).toHaveLength(21);
    expect(notices.at(-1)).toBe('And 480 more repairs.');
  });
});
