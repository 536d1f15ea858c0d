import { describe, expect, test } from 'vitest';
import { translators } from '../../../messages/translator';
import type { Needs } from '../../../schemas/needs';
import type { Project } from '../../../schemas/project';
import type { ProjectClass } from '../../../schemas/project-class';
import type { Requirement } from '../../../schemas/requirement';
import { projectWith } from '../../../tests/samples/project-with';
import { headerOf, scanOf } from '../../../tests/samples/scan-of';
import { applyEdits } from '../../edits/apply-edits';
import { acceptancesOf, sureMatches } from './acceptances';
import { checkCode } from './check-code';
import { qualifiedName } from './drift';
import { proposalsFor } from './proposals';

const t = translators.en;
const RECORD: ProjectClass = { id: 'record', base: 'PlayerState', name: 'ARecord' };
const HERO: ProjectClass = { id: 'hero', base: 'Character', name: 'AHero' };
const SHARED = 'UPROPERTY(Replicated) int32 Kills;';
const PLAIN = 'UPROPERTY() int32 Kills;';

const kills = (needs: Needs = {}, more: Partial<Requirement> = {}): Partial<Requirement> => ({
  text: 'Kill count',
  symbol: 'Kills',
  placedIn: 'record',
  needs: { kind: 'data', about: 'player', seenBy: 'everyone', lasts: 'match', ...needs },
  ...more,
});
const contract = (cards: Partial<Requirement>[], classes = [RECORD, HERO]): Project => projectWith(cards, { classes });
const code = (record: string, source = '', hero = '') => ({
  'Record.h': headerOf('ARecord', 'APlayerState', record),
  'Hero.h': headerOf('AHero', 'ACharacter', hero),
  'Record.cpp': source,
});
const registering = (condition = 'None'): string =>
  `void ARecord::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const {
    DOREPLIFETIME_CONDITION(ARecord, Kills, COND_${condition}); }`;
const copying = (body: string): string => `${registering()} void ARecord::CopyProperties(APlayerState* To) { ${body} }`;
const secret = (more: Partial<Requirement>) => contract([kills({ seenBy: 'server' }, more)]);
const MODE: ProjectClass = { id: 'mode', base: 'GameMode', name: 'ARules' };
const travelling = (travel: 'hard' | 'seamless'): Project =>
  projectWith([], { classes: [MODE], game: { net: 'listen', players: 4, travel } });
const mode = (members: string) => ({ 'Rules.h': headerOf('ARules', 'AGameMode', members) });
const orbiting = contract([], [{ ...HERO, rig: { armFollows: true } }]);
const hero = (members: string) => ({ 'Hero.h': headerOf('AHero', 'ACharacter', members) });
const boom = (body: string) => hero(`USpringArmComponent* Boom; AHero() { ${body} }`);
const CHEAT = 'UFUNCTION(Server, Reliable) void ServerCheat();';

const DRIFTING: [said: string, project: Project, files: Record<string, string>][] = [
  ['The code has no class AHero.', contract([], [HERO]), { 'A.h': headerOf('AKnight', 'ACharacter') }],
  ['AHero derives from Pawn in the code', contract([], [HERO]), { 'A.h': headerOf('AHero', 'APawn') }],
  ['ARecord has no member Kills.', contract([kills()]), code('UPROPERTY() int32 Deaths;')],
  ['The card names no member', contract([kills({}, { symbol: undefined })]), code('')],
  [
    'Kills is in AHero, but the contract puts it in ARecord.',
    contract([kills({ seenBy: 'server' })]),
    code('', '', PLAIN),
  ],
  ['ARecord::Kills is not replicated', contract([kills()]), code(PLAIN)],
  ['ARecord::Kills is not registered', contract([kills()]), code(SHARED)],
  ['ARecord::Kills is not owner-only', contract([kills({ seenBy: 'owner' })]), code(SHARED, registering('SkipOwner'))],
  ['replicated to its owner alone', contract([kills()]), code(SHARED, registering('OwnerOnly'))],
  ['for the server alone, but it is replicated', contract([kills({ seenBy: 'server' })]), code(SHARED, registering())],
  [
    'is not copied',
    contract([kills({ reconnect: true })]),
    code(SHARED, copying('// Cast<ARecord>(To)->Kills = Kills;\n')),
  ],
  ['is not copied', contract([kills({ reconnect: true })]), code(SHARED, copying('Kills = 0;'))],
  ['is not a NetMulticast RPC', contract([kills({ kind: 'event' })]), code('void Kills();')],
  ['is not a Server RPC', contract([kills({ kind: 'action', changedBy: 'client' })]), code('void Kills();')],
  ['ARecord::Kills is replicated, and no card accounts for it.', contract([]), code(SHARED, registering())],
  ['has the type float in the code, and int32', secret({ type: 'int32' }), code('float Kills;')],
  ['has the type uint8 in the code, and int32', secret({}), code('/** R-1: Kill count */\nuint8 Kills;')],
  ['starts at 5 in the code, and at 1,000', secret({ value: '1,000' }), code('int32 Kills = 5;')],
  ['starts at 7 in the code', secret({ value: '5' }), code('int32 Kills = 5;', 'ARecord::ARecord() { Kills = 7; }')],
  [
    'starts at 7 in the code',
    secret({ value: '5' }),
    code('int32 Kills;', 'ARecord::ARecord() : Super(), Kills(7) {}'),
  ],
  ['starts at 90 s in the code', secret({ text: 'Kills count for 2 minutes' }), code('float Kills = 90.f;')],
  ['starts at false in the code', secret({ value: 'yes' }), code('bool Kills = false;')],
  ['starts at Red in the code', secret({ value: 'Blue' }), code('FName Kills = TEXT("Red");')],
  ['does not switch on bUseSeamlessTravel', travelling('seamless'), mode('ARules() { bUseSeamlessTravel = false; }')],
  ['does not switch on bUseSeamlessTravel', travelling('seamless'), mode('')],
  ['switches on bUseSeamlessTravel', travelling('hard'), mode('void Go() { bUseSeamlessTravel = true; }')],
  ['arm, bUsePawnControlRotation is false', orbiting, boom('Boom->bUsePawnControlRotation = false;')],
  ['arm, bUsePawnControlRotation is false', orbiting, boom('Boom->bInheritYaw = true;')],
  ['a spring arm in the contract', orbiting, hero('AHero() { Camera->bUsePawnControlRotation = false; }')],
  ['ARecord::ServerCheat is a Server RPC, and no card', contract([]), code(CHEAT)],
  [
    'ARecord::ServerCheat is a Server RPC, and no card',
    secret({}),
    code(PLAIN + CHEAT, 'void ARecord::ServerCheat_Implementation() { Kills = 99; }'),
  ],
  [
    'The code sets DefaultPawnClass to AKnight',
    contract([], [{ id: 'mode', base: 'GameMode', name: 'ARules' }, HERO, { ...HERO, id: 'knight', name: 'AKnight' }]),
    {
      'A.h': headerOf('ARules', 'AGameMode') + headerOf('AHero', 'ACharacter') + headerOf('AKnight', 'AHero'),
      'A.cpp': 'ARules::ARules() { DefaultPawnClass = AKnight::StaticClass(); }',
    },
  ],
];

test.each(DRIFTING)('“%s” is the one finding, and each way to accept it resolves it', async (said, project, files) => {
  const scan = await scanOf(files);
  const { pairing, drift } = checkCode(project, scan);
  expect(drift.map(({ message }) => t(message))).toEqual([expect.stringContaining(said)]);
  const fixes = drift.flatMap((each) => acceptancesOf(pairing, each, t));
  expect(fixes).not.toEqual([]);
  for (const { edits } of fixes) expect(checkCode(applyEdits(project, edits), scan).drift).toEqual([]);
});

const KEEPING: [how: string, project: Project, files: Record<string, string>][] = [
  [
    'a copy through a getter',
    contract([kills({ reconnect: true })]),
    code(`${SHARED} int32 Tally() const { return Kills; }`, copying('Cast<ARecord>(To)->Restore(Tally());')),
  ],
  [
    'a member in a parent',
    contract([kills({}, { placedIn: 'child' })], [{ ...RECORD, id: 'child', name: 'AChild' }]),
    { ...code(SHARED, registering()), 'Child.h': headerOf('AChild', 'ARecord') },
  ],
  ['a value in the engine’s units', secret({ value: '2 min' }), code('float Kills = 120.0f;')],
  ['a value within a range', secret({ value: '0–100' }), code('int32 Kills{100};')],
  ['another spelling of a type', secret({ type: 'AActor *' }), code('TObjectPtr<class AActor> Kills;')],
  [
    'a Server RPC that an input calls',
    contract([kills({ kind: 'input' })]),
    code(`void Kills() { ServerCheat(); } ${CHEAT}`),
  ],
  [
    'an attribute that is copied through its accessors',
    projectWith([kills({ lasts: 'travel' }, { placedIn: 'set' })], {
      classes: [RECORD, { id: 'set', base: 'ActorComponent', name: 'UTally', attachedTo: 'record' }],
      game: { net: 'standalone', players: 1, travel: 'seamless' },
    }),
    {
      ...code('', 'void ARecord::CopyProperties(APlayerState* To) { To->Tally->SetKills(Tally->GetKills()); }'),
      'Tally.h': headerOf(
        'UTally',
        'UAttributeSet',
        'FGameplayAttributeData Kills; ATTRIBUTE_ACCESSORS(UTally, Kills)',
      ),
    },
  ],
  ['a symbol written in full', contract([kills({}, { symbol: 'ARecord::Kills' })]), code(SHARED, registering())],
  [
    'an action that a Server RPC runs',
    contract([kills({ kind: 'action', changedBy: 'client' })]),
    code('void Kills(); UFUNCTION(Server, Reliable) void Ask();', 'void ARecord::Ask_Implementation() { Kills(); }'),
  ],
];

test.each(KEEPING)('%s matches the contract', async (_, project, files) => {
  const { drift, cards } = checkCode(project, await scanOf(files));
  expect([drift, cards.get('R-1')?.standing]).toEqual([[], 'kept']);
});

test.each([
  ['a Blueprint', contract([kills()], [{ ...RECORD, name: 'BP_Record', blueprint: true }])],
  ['a Blueprint whose C++ parent declares it', contract([kills()], [{ ...RECORD, blueprint: true }])],
  ['a Backend', contract([kills()], [{ ...RECORD, base: 'Backend' }])],
  ['the engine’s own member', contract([kills({}, { symbol: 'Score' }), kills()])],
])('a card in %s is neither passed nor failed', async (_, project) => {
  const { drift, cards } = checkCode(project, await scanOf(code(SHARED, registering())));
  expect([drift, cards.get('R-1')?.standing]).toEqual([[], 'unchecked']);
});

test('a member that is renamed under its card’s comment is one finding, and a sure match', async () => {
  const files = code(
    '/** R-1: Kill count */\nUPROPERTY(Replicated) int32 Frags;',
    registering().replace('Kills', 'Frags'),
  );
  const { pairing, drift } = checkCode(contract([kills()]), await scanOf(files));
  expect(drift.map(({ message }) => t(message))).toEqual(['Kills is now called ARecord::Frags in the code.']);
  expect(sureMatches(pairing, drift)).toEqual([{ id: 'R-1', symbol: 'Frags' }]);
});

test.each([
  [secret({ value: '5' }), 'int32 Kills = MaxKills;', ['its value']],
  [secret({}), 'int32 Kills = 7;', ['its value']],
  [secret({}), 'FTally Kills;', ['its type']],
  [contract([kills({ kind: 'rule' })]), 'void Kills();', ['what the function does', '1 duty']],
  [secret({ type: 'int32', value: '5' }), 'int32 Kills = 5;', []],
])('a matching card says what was not compared (%#)', async (project, member, parts) => {
  const { standing, notCompared } = checkCode(project, await scanOf(code(member))).cards.get('R-1') ?? {};
  expect([standing, notCompared?.map((each) => t(each))]).toEqual(['kept', parts]);
});

test.each(['Record.h', 'Record.cpp', 'Record_Net.cpp'])('a skipped %s leaves its class not checked', async (file) => {
  const project = contract([kills({ reconnect: true }), kills({}, { symbol: 'Lives', placedIn: 'hero' })]);
  const scan = await scanOf({ ...code(SHARED, registering()), [file]: 'MZ\0\0\0binary' });
  const { drift, cards, unread } = checkCode(project, scan);
  expect([...unread.keys()]).toEqual([RECORD]);
  expect(cards.get('R-1')).toMatchObject({ standing: 'unchecked', skipped: { file } });
  expect(drift.map(({ message }) => t(message))).toEqual(['AHero has no member Lives.']);
});

test('a duty is an error only where a person set the needs, and a team can switch it off', async () => {
  const scan = await scanOf(code(PLAIN));
  const severitiesOf = (project: Project) => checkCode(project, scan).drift.map(({ severity }) => severity);
  expect(severitiesOf(contract([kills()]))).toEqual(['error']);
  expect(severitiesOf(contract([kills({}, { needs: undefined })]))).toEqual(['warning']);
  expect(severitiesOf({ ...contract([kills()]), severities: { 'code-duty-undone': 'off' } })).toEqual([]);
});

describe('a card without a member', () => {
  const members =
    'int32 NumKills; int32 KillStreak; int32 Deaths;\n// 玩家的助攻次数\nint32 Zg;\n/** R-4: Old words */\nint32 Renamed;';
  const project = contract(
    ['Kill count', 'Favourite colour', '助攻次数', 'New words'].map((text) => kills({}, { text, symbol: undefined })),
  );

  test('is offered members by their names, their comments and its id', async () => {
    const { pairing } = checkCode(project, await scanOf(code(members)));
    const best = [...project.requirements.values()].map((card) => proposalsFor(pairing, card).map(qualifiedName)[0]);
    expect(best).toEqual(['ARecord::NumKills', undefined, 'ARecord::Zg', 'ARecord::Renamed']);
  });

  test('is matched in bulk only where the match is sure', async () => {
    const { pairing, drift } = checkCode(project, await scanOf(code(members)));
    expect(sureMatches(pairing, drift)).toEqual([
      { id: 'R-4', symbol: 'Renamed' },
      { id: 'R-1', symbol: 'NumKills' },
    ]);
  });
});
