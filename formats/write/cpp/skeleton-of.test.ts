import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { memberOf } from '../../../core/contract/member';
import { newProject } from '../../../core/project/new-project';
import { checkCode } from '../../../core/scan/drift/check-code';
import { scanFindings } from '../../../core/scan/findings/scan-findings';
import { translators } from '../../../messages/translator';
import { BASES } from '../../../schemas/base';
import { NET_MODES, TRAVEL_MODES } from '../../../schemas/game';
import { LINK_KINDS } from '../../../schemas/link';
import { ABOUTS, AUDIENCES, CHANGERS, DURATIONS, KINDS, type Needs } from '../../../schemas/needs';
import type { Project } from '../../../schemas/project';
import type { Requirement } from '../../../schemas/requirement';
import { projectWith } from '../../../tests/samples/project-with';
import { scanOf } from '../../../tests/samples/scan-of';
import { readProject } from '../../project/read-project';
import { lex } from '../../read/cpp/lex';
import { skeletonOf } from './skeleton-of';

const filesOf = (project: Project): Record<string, string> =>
  Object.fromEntries(skeletonOf(project, translators.en).map(({ name, contents }) => [name, String(contents)]));

async function driftOf(project: Project, files: Record<string, string>): Promise<string[]> {
  return checkCode(project, await scanOf(files)).drift.map((each) =>
    ['duty' in each ? each.duty : each.rule, 'card' in each ? each.card.id : translators.en(each.message)].join(' '),
  );
}

const data = (more: Needs): Needs => ({ kind: 'data', about: 'player', seenBy: 'everyone', lasts: 'match', ...more });
const gold = (more: Partial<Requirement>) => ({ symbol: 'Gold', placedIn: 'record', needs: data({}), ...more });
const oneOf = <const Item>(items: readonly Item[]) => fc.constantFrom(...items);
const sometimes = <Item>(arbitrary: fc.Arbitrary<Item>) => fc.option(arbitrary, { nil: undefined, freq: 2 });

const awkward = fc
  .array(
    oneOf([
      '*/',
      '/*',
      '//',
      '\\',
      '\n',
      '"',
      '??/',
      '#if 0',
      '}',
      'UPROPERTY(Replicated)',
      '击杀数',
      '😀',
      '\0',
      ' ',
      '5 s',
      'Kills',
    ]),
  )
  .map((parts) => parts.join(''));
const words = oneOf([
  'Kill count',
  'Respawn after 2.5 s',
  'Health',
  'Score',
  '队伍得分',
  '玄之又玄',
  'Ready',
  'Reset',
  'Press Tab',
]);
const needs = fc.record({
  kind: fc.oneof(fc.constant('data' as const), oneOf(KINDS)),
  about: oneOf(ABOUTS),
  seenBy: oneOf(AUDIENCES),
  lasts: oneOf(DURATIONS),
  changedBy: sometimes(oneOf(CHANGERS)),
  reconnect: fc.boolean(),
});
const IDS = [
  'mode',
  'state',
  'record',
  'record',
  'record',
  'controller',
  'character',
  'hud',
  'instance',
  'world',
  'x0',
  'x1',
  'x2',
];
const card = fc.record({
  text: fc.oneof(words, awkward),
  section: sometimes(awkward),
  placedIn: oneOf(IDS),
  needs: fc.option(needs, { nil: undefined }),
  symbol: sometimes(
    oneOf([
      'Kills',
      'GetKills',
      'OnRep_Kills',
      'Score',
      'NewValue',
      'Destination',
      'HP',
      'MAX_HP',
      '击杀',
      'class',
      'A b',
      'Reset',
    ]),
  ),
  type: sometimes(
    fc.oneof(
      oneOf([
        'int',
        'FString',
        'TMap<FName, int32>',
        'AActor*',
        'EPhase',
        'void',
        'bool',
        'TArray<APawn*>',
        'uint8',
        'TSet<AActor*>',
      ]),
      awkward,
    ),
  ),
  value: sometimes(fc.oneof(oneOf(['2.5 s', '15%', '0–100', '1,000', '-3', 'yes']), awkward)),
});
const extraClass = fc.record({
  base: fc.oneof(fc.constant('ActorComponent' as const), oneOf(BASES)),
  name: oneOf(['UPouch', 'APouch', 'AArenaHUD', 'AGameMode', '据点', 'capture point', 'AKey', '', '../x']),
  attachedTo: sometimes(oneOf(IDS)),
  owner: sometimes(awkward),
  blueprint: oneOf([undefined, undefined, undefined, true]),
});
const cardId = fc.integer({ min: 1, max: 10 }).map((number) => `R-${number}`);
const projects = fc
  .record({
    cards: fc.array(card, { minLength: 10, maxLength: 16 }),
    extras: fc.array(extraClass, { minLength: 3, maxLength: 3 }),
    links: fc.array(fc.record({ from: cardId, to: cardId, kind: oneOf(LINK_KINDS) })),
    game: fc.record({ net: oneOf(NET_MODES), travel: oneOf(TRAVEL_MODES), players: fc.constant(8) }),
  })
  .map(({ cards, extras, links, game }) => {
    const classes = [...newProject('Arena').classes, ...extras.map((each, index) => ({ ...each, id: `x${index}` }))];
    return projectWith(cards, { game, classes, links: links.filter(({ from, to }) => from !== to) });
  });

describe('of any project', () => {
  test('the skeleton has no drift, causes no finding and repeats no name', async () => {
    const holds = fc.asyncProperty(projects, async (project) => {
      const files = filesOf(project);
      const scan = await scanOf(files);
      expect(await driftOf(project, files)).toEqual([]);
      expect(scan.skipped).toEqual([]);
      expect(scanFindings(scan)).toEqual([]);
      expect(Object.keys(files).filter((name) => !/^(?:\w+\.(?:h|cpp)|DT_\w+\.csv)$/.test(name))).toEqual([]);
      for (const { file, properties, functions } of scan.classes) {
        const reflected = files[file]?.match(/^\tU(?:PROPERTY|FUNCTION)\(/gm)?.length ?? 0;
        const names = [...properties, ...functions].map(({ name }) => name.toLowerCase());
        expect(new Set(names).size).toBe(names.length);
        expect(names.length).toBeGreaterThanOrEqual(reflected);
      }
    });
    await fc.assert(holds, { seed: 1, numRuns: 120 });
  });

  test('a registration or a copy that is removed is named, and nothing else is', async () => {
    let removals = 0;
    const holds = fc.asyncProperty(projects, async (project) => {
      const files = filesOf(project);
      const { cards } = checkCode(project, await scanOf(files));
      for (const [id, { found }] of cards) {
        if (memberOf(project, id)?.declaredBy !== id) continue;
        const file = found?.holder.file.replace(/h$/, 'cpp') ?? '';
        const name = found?.member.name;
        const lines = {
          replicate: `DOREPLIFETIME\\w*\\(\\w+, ${name}\\b.*`,
          'copy-properties': `\\w+->${name} = ${name};`,
        };
        for (const [duty, line] of Object.entries(lines)) {
          const mutated = files[file]?.replace(new RegExp(line), '') ?? '';
          if (!found || mutated === files[file]) continue;
          removals++;
          expect(await driftOf(project, { ...files, [file]: mutated })).toEqual([`${duty} ${id}`]);
        }
      }
    });
    await fc.assert(holds, { seed: 2, numRuns: 60 });
    expect(removals).toBeGreaterThan(50);
  });

  test('a property that is moved to another class is named, and nothing else is', async () => {
    let moves = 0;
    const holds = fc.asyncProperty(projects, async (project) => {
      const files = filesOf(project);
      for (const [id, { found }] of checkCode(project, await scanOf(files)).cards) {
        const from = files[found?.holder.file ?? '']?.split('\n') ?? [];
        if (memberOf(project, id)?.declaredBy !== id) continue;
        if (!found || !('type' in found.member) || memberOf(project, id).symbolError === 'taken') continue;
        const start = from.findLastIndex((line, index) => index < found.member.line && line.startsWith('\t/**'));
        const moved = from.splice(start, found.member.line - start).join('\n');
        const to = files['ArenaPawn.h']?.replace('GENERATED_BODY()', () => `GENERATED_BODY()\n${moved}`) ?? '';
        moves++;
        const drift = await driftOf(project, { ...files, [found.holder.file]: from.join('\n'), 'ArenaPawn.h': to });
        expect(drift).toEqual([`code-member-elsewhere ${id}`]);
      }
    });
    await fc.assert(holds, { seed: 3, numRuns: 20 });
    expect(moves).toBeGreaterThan(50);
  });

  test('what people wrote changes nothing but comments and strings', () => {
    const codeOf = (text: string): string[] => {
      const cards: Partial<Requirement>[] = [
        {
          text,
          section: text,
          value: `x${text}`,
          symbol: 'Motto',
          type: 'FString',
          placedIn: 'record',
          needs: data({}),
        },
        { text, symbol: 'Cheer', placedIn: 'record', needs: data({ kind: 'action', changedBy: 'client' }) },
      ];
      const tokens = Object.values(filesOf(projectWith(cards))).flatMap(lex);
      return tokens.map((token) => (token.text.startsWith('"') ? '""' : token.text));
    };
    const plain = codeOf('Plain');
    const holds = fc.property(
      fc.oneof(awkward, fc.string({ unit: 'binary' })),
      (text) => void expect(codeOf(text)).toEqual(plain),
    );
    fc.assert(holds, { seed: 4, numRuns: 100 });
  });
});

describe('the skeleton', () => {
  test('implements a value’s duties: replicated to its owner, copied, and cleared for the next match', () => {
    const cards = [
      { text: 'Gold', symbol: 'Gold', placedIn: 'record', needs: data({ seenBy: 'owner', reconnect: true }) },
    ];
    const files = filesOf(projectWith(cards, { game: { net: 'listen', players: 4, travel: 'seamless' } }));
    expect(files['ArenaPlayerState.h']).toContain('#include "ArenaPlayerState.generated.h"\n\n');
    expect(files['ArenaPlayerState.h']).toMatch(
      /R-1: Gold \*\/\n\tUPROPERTY\(.*ReplicatedUsing = OnRep_Gold.*\)\n\tint32 Gold = 0;/,
    );
    expect(files['ArenaPlayerState.cpp']).toContain(
      'DOREPLIFETIME_CONDITION(AArenaPlayerState, Gold, COND_OwnerOnly);',
    );
    expect(files['ArenaPlayerState.cpp']).toContain('Destination->Gold = Gold;');
    expect(files['ArenaPlayerState.cpp']).toContain('Super::Reset();\n\n\tGold = 0;');
    expect(files['ArenaGameMode.cpp']).toContain('PlayerStateClass = AArenaPlayerState::StaticClass();');
    expect(files['ArenaGameMode.cpp']).toMatch(/ServerTravel.*AllowPIESeamlessTravel.*bUseSeamlessTravel = true;/s);
  });

  test('gives a named number in the engine’s units, and invents no name for a sentence', () => {
    const needs: Needs = { kind: 'rule', about: 'match', seenBy: 'server', lasts: 'match' };
    const cards = ['Overtime delay: 5 minutes', 'A tie is broken after 2 minutes'].map((text) => ({
      text,
      placedIn: 'mode',
      needs,
    }));
    const header = filesOf(projectWith(cards))['ArenaGameMode.h'];
    expect(header).toMatch(/Units = "s"\)\)\n\tfloat OvertimeDelay = 300\.0f;/);
    expect(header).toContain('Responsibilities:\n * R-2: A tie is broken after 2 minutes');
    expect(header).not.toContain('120');
  });

  test('declares a rule’s number under the name that a person gave it, as the contract does', () => {
    const needs: Needs = { kind: 'rule', about: 'match', seenBy: 'server', lasts: 'match' };
    const card = { text: 'The first team to reach 30 points wins', symbol: 'ScoreToWin', placedIn: 'mode', needs };
    expect(filesOf(projectWith([card]))['ArenaGameMode.h']).toContain('\tint32 ScoreToWin = 30;');
  });

  test('sends a widget’s request to the GameMode through the PlayerController', async () => {
    const cards = [
      { text: 'Vote button', placedIn: 'hud', needs: data({ kind: 'input', seenBy: 'local' }) },
      { text: 'Count a vote', symbol: 'CountVote', placedIn: 'mode', needs: data({ kind: 'rule', seenBy: 'server' }) },
    ];
    const { classes } = await scanOf(
      filesOf(projectWith(cards, { links: [{ from: 'R-1', to: 'R-2', kind: 'calls' }] })),
    );
    const rpcs = classes.flatMap((each) =>
      each.functions.flatMap(({ name, rpc }) => (rpc ? `${each.name} ${rpc} ${name}` : [])),
    );
    expect(rpcs).toEqual(['AArenaPlayerController Server ServerCountVote']);
  });

  test('makes a replicated map an array, since maps do not replicate', () => {
    const cards = [
      { symbol: 'Scores', type: 'TMap<FName, int32>', placedIn: 'state', needs: data({ about: 'match' }) },
    ];
    expect(filesOf(projectWith(cards))['ArenaGameState.h']).toContain('\tTArray<int32> Scores;');
  });

  test.each([
    ['int32', '1,000', 'int32 Gold = 1000;'],
    ['int32', '１ 000 000', 'int32 Gold = 1000000;'],
    ['int32', '1.5万', 'int32 Gold = 15000;'],
    ['int32', '10k', 'int32 Gold = 10000;'],
    ['int32', '100hp', 'int32 Gold = 100;'],
    ['int32', '10 minutes', 'int32 Gold = 600;'],
    ['int32', '15%', 'int32 Gold = 15;'],
    ['float', '15%', 'float Gold = 0.15f;'],
    ['float', '.5', 'float Gold = 0.5f;'],
    ['float', '2,5 s', 'float Gold = 2.5f;'],
    ['float', '1:30', 'float Gold = 90.0f;'],
    ['uint8', '255', 'uint8 Gold = 255;'],
    ['FText', 'Rich', 'FText Gold = INVTEXT("Rich");'],
  ])('starts a %s at %s', (type, value, declaration) => {
    const header = filesOf(projectWith([gold({ type, value })]))['ArenaPlayerState.h'];
    expect(header).toContain(`\t${declaration}`);
    expect(header).not.toContain('TODO');
  });

  test.each([
    ['uint8', '300', 'int32 Gold = 300;'],
    ['uint8', '0–300', 'int32 Gold = 0;'],
    ['uint32', '-1', 'int32 Gold = -1;'],
    ['int32', '5,000,000,000', 'int64 Gold = 5000000000;'],
    ['int32', '2.5', 'float Gold = 2.5f;'],
    ['int32', 'plenty', 'int32 Gold = 0;'],
    ['bool', 'perhaps', 'bool Gold = false;'],
  ])('says that a %s cannot start at %s', (type, value, declaration) => {
    const header = filesOf(projectWith([gold({ type, value })]))['ArenaPlayerState.h'];
    expect(header).toContain(`\t${declaration}`);
    expect(header).toMatch(new RegExp(`TODO: .*${value}`));
  });

  test.each([
    ['TMap<FName, int32>', ', BlueprintCallable, Category = "Gameplay"', 'const FName& Key, int32 NewValue'],
    ['TSet<FName>', ', BlueprintCallable, Category = "Gameplay"', 'const TArray<FName>& NewValue'],
    ['uint16', '', 'uint16 NewValue'],
  ])('sends a %s in a form that an RPC takes, from Blueprints if they have the type', (type, more, parameters) => {
    const files = filesOf(projectWith([gold({ type, needs: data({ seenBy: 'server', changedBy: 'client' }) })]));
    expect(files['ArenaPlayerState.h']).toContain(
      `UFUNCTION(Server, Reliable${more})\n\tvoid ServerSetGold(${parameters});`,
    );
  });

  test('gives a root component to every actor that has none, so that it can be in range', () => {
    const bases = ['Actor', 'Pawn', 'Character'] as const;
    const files = filesOf(projectWith([], { classes: bases.map((base) => ({ id: base, base, name: `AMy${base}` })) }));
    expect(bases.filter((base) => files[`My${base}.cpp`]?.includes('RootComponent = '))).toEqual(['Actor', 'Pawn']);
  });

  test.each([
    ['bReplicates', 'replicate'],
    ['bAlwaysRelevant', 'always-relevant'],
  ])('drifts once an Actor loses %s', async (flag, duty) => {
    const cards = [
      gold({ placedIn: 'chest', needs: data({ about: 'world' }) }),
      { text: 'Gold label', placedIn: 'hud', needs: data({ kind: 'display', seenBy: 'local' }) },
    ];
    const classes = [...newProject('Arena').classes, { id: 'chest', base: 'Actor', name: 'AChest' } as const];
    const project = projectWith(cards, { classes, links: [{ from: 'R-2', to: 'R-1', kind: 'reads' }] });
    const files = filesOf(project);
    const source = files['Chest.cpp']?.replace(`${flag} = true;`, '') ?? '';
    expect(await driftOf(project, { ...files, 'Chest.cpp': source })).toEqual([`${duty} R-1`]);
  });

  test('avoids the names of the engine’s classes, structs, accessors and RPCs', async () => {
    const classes = [
      { id: 'hero', base: 'Character', name: 'Player' },
      { id: 'key', base: 'Actor', name: 'AKey' },
      { id: 'hand', base: 'PlayerController', name: 'AHand' },
    ] as const;
    const cards = [
      { text: 'View rotation', placedIn: 'hero', needs: data({ about: 'body', lasts: 'body' }) },
      { text: 'Mute player', placedIn: 'hand', needs: data({ kind: 'action', changedBy: 'client' }) },
    ];
    const scan = await scanOf(filesOf(projectWith(cards, { classes: [...classes] })));
    expect(scan.classes.map(({ name }) => name)).toEqual(['AArenaPlayer', 'AArenaKey', 'AHand']);
    expect(scan.classes.flatMap(({ functions }) => functions.map(({ name }) => name))).toEqual(
      expect.arrayContaining(['GetCurrentViewRotation', 'ServerRequestMutePlayer']),
    );
  });

  test.each(readdirSync('examples').filter((name) => name.endsWith('.json')))('of %s has no drift', async (name) => {
    const { project } = readProject(readFileSync(`examples/${name}`), name);
    expect(await driftOf(project, filesOf(project))).toEqual([]);
  });

  test('refuses a module that has no API macro', () => {
    expect(() => skeletonOf(projectWith([]), translators.en, 'my game')).toThrow(/cannot be a module’s name/);
  });
});
