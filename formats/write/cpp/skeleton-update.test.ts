import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkCode } from '../../../core/scan/drift/check-code';
import { translators } from '../../../messages/translator';
import type { Project } from '../../../schemas/project';
import { projectWith } from '../../../tests/samples/project-with';
import { scanOf } from '../../../tests/samples/scan-of';
import { readProject } from '../../project/read-project';
import { skeletonOf } from './skeleton-of';
import { type SkeletonUpdate, skeletonUpdateOf } from './skeleton-update';

const t = translators.en;
type Files = Record<string, string>;

const file = 'examples/last-lantern.septet.json';
const { project: lantern } = readProject(readFileSync(file), file);
const NOTHING = { files: [], additions: [], blocked: [] };

const codeOf = (project: Project, edit = (text: string) => text): Files =>
  Object.fromEntries(skeletonOf(project, t, 'Game').map(({ name, contents }) => [name, edit(String(contents))]));
const updateOf = async (project: Project, files: Files) =>
  skeletonUpdateOf(project, { scan: await scanOf(files), paths: Object.keys(files) }, 'Game', t);

/** Does what a programmer would: saves the new files, and pastes each run of lines where its comment says. */
function applied(code: Files, { files, additions }: SkeletonUpdate): Files {
  const result = { ...code, ...Object.fromEntries(files.map(({ name, contents }) => [name, String(contents)])) };
  for (const { file, lines } of additions) {
    for (const run of `\n${lines.join('\n')}`.split('\n// ').slice(1)) {
      const [where = '', ...rest] = run.split('\n');
      const [text, before = ''] = [rest.join('\n').trimEnd(), result[file]];
      const inside = /^In (\w+::\w+):$/.exec(where)?.[1];
      if (inside) result[file] = before.replace(new RegExp(`${inside}\\([^]*?\n(?=\\})`), (all) => `${all}${text}\n`);
      else if (where.startsWith('Under')) result[file] = before.replace(/\};\n$/, () => `${text}\n};\n`);
      else if (where.includes('comment'))
        result[file] = before.replace(/\n?\s\*\/\n(?=UCLASS|USTRUCT)/, () => `\n${text}\n */\n`);
      else if (where.includes('parent')) result[file] = before.replace(/ : public \w+/, (all) => all + text);
      else result[file] = where === 'At the top:' ? `${text}\n${before}` : `${before}\n${text}\n`;
    }
  }
  return result;
}

test('code that has all of its contract needs nothing', async () => {
  expect(await updateOf(lantern, codeOf(lantern))).toEqual(NOTHING);
});

test.each([2, 3, 1])(
  'code of the co-op example without one card in %i is made whole by its additions',
  async (every) => {
    const kept = [...lantern.requirements].filter(
      ([, card], index) => index % every !== 0 && !card.partOf && card.placedIn !== 'oilCan',
    );
    const requirements = new Map(kept);
    const earlier = {
      ...lantern,
      requirements,
      classes: lantern.classes.filter(({ id }) => id !== 'oilCan'),
      links: lantern.links.filter(({ from, to }) => requirements.has(from) && requirements.has(to)),
    };
    const code = codeOf(earlier);
    const update = await updateOf(lantern, code);
    expect(update.files.map(({ name }) => name)).toEqual(['OilCan.h', 'OilCan.cpp']);
    const after = applied(code, update);
    expect(await updateOf(lantern, after)).toEqual(NOTHING);
    expect(checkCode(lantern, await scanOf(after)).drift.map(({ message }) => t(message))).toEqual([]);
  },
);

const needs = { kind: 'data', about: 'player', seenBy: 'everyone', lasts: 'match', reconnect: true } as const;
const kills = { text: 'Kills', symbol: 'Kills', type: 'int32', placedIn: 'record', needs };
const arena = projectWith([kills]);

test('a new value comes with its accessors, its registration and its copy, and nothing else', async () => {
  const { additions } = await updateOf(projectWith([kills, { ...kills, text: 'Wins', symbol: 'Wins' }]), codeOf(arena));
  expect(additions.map(({ file }) => file)).toEqual(['ArenaPlayerState.h', 'ArenaPlayerState.cpp']);
  const text = additions.flatMap(({ lines }) => lines).join('\n');
  expect(text).toMatch(/Under public:\nint32 GetWins.*Under protected:\n.*int32 Wins = 0;/s);
  expect(text).toContain(
    '// In AArenaPlayerState::GetLifetimeReplicatedProps:\nDOREPLIFETIME(AArenaPlayerState, Wins);',
  );
  expect(text).toContain('// In AArenaPlayerState::CopyProperties:\nDestination->Wins = Wins;');
  expect(text).not.toMatch(/Kills|#include|DECLARE_/);
});

test('a value that must now replicate is to be declared again', async () => {
  const secret = projectWith([{ ...kills, needs: { ...needs, seenBy: 'server' } }]);
  const { additions } = await updateOf(arena, codeOf(secret));
  expect(additions[0]?.lines.join('\n')).toMatch(
    /DECLARE_.*In place of.*ReplicatedUsing = OnRep_Kills.*void OnRep_Kills/s,
  );
  expect(additions[1]?.lines.join('\n')).toMatch(/Net\/UnrealNetwork.*DOREPLIFETIME/s);
});

test.each([
  ['renamed a member', (text: string) => text.replace(/(?<!: )Kills/g, 'Frags')],
  ['removed a getter', (text: string) => text.replace(/.*GetKills.*/, '')],
  ['renamed the camera', (text: string) => text.replaceAll('ViewCamera', 'Eyes')],
  [
    'registered in another way',
    (text: string) => text.replace(/DOREPLIFETIME\((.*)\)/, 'DOREPLIFETIME_WITH_PARAMS_FAST($1, Params)'),
  ],
])('a programmer who %s is not told to undo it', async (_, edit) => {
  const code = codeOf(arena, edit);
  expect(code).not.toEqual(codeOf(arena));
  expect(await updateOf(arena, code)).toEqual(NOTHING);
});

test('a class is found in any file, and a file of its name is never written over', async () => {
  const { 'ArenaHUD.h': hud = '', 'ArenaHUD.cpp': _, ...rest } = codeOf(arena);
  expect(await updateOf(arena, { ...rest, 'Public/Screens.h': hud })).toEqual(NOTHING);
  expect(await updateOf(arena, { ...rest, 'Private/arenahud.cpp': '// Mine' })).toEqual({
    ...NOTHING,
    blocked: [{ name: 'AArenaHUD', file: 'Private/arenahud.cpp' }],
  });
});
