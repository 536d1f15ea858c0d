import { readdirSync, readFileSync } from 'node:fs';
import DOMPurify from 'dompurify';
import fc from 'fast-check';
import mermaid11 from 'mermaid-11';
import { parseFragment, type DefaultTreeAdapterTypes as Tree } from 'parse5';
import { describe, expect, test } from 'vitest';
import { analyse } from '../../../core/analysis/analyse';
import { featuresOf } from '../../../core/flow/features';
import { flowOf } from '../../../core/flow/flow';
import { LANES } from '../../../core/unreal/facts';
import { translators } from '../../../messages/translator';
import { LANGUAGES } from '../../../schemas/language';
import type { Needs } from '../../../schemas/needs';
import type { Project } from '../../../schemas/project';
import { awkwardText } from '../../../tests/samples/awkward-text';
import { projectWith } from '../../../tests/samples/project-with';
import { sampleProject } from '../../../tests/samples/sample-project';
import { wholeGame } from '../../../tests/samples/whole-game';
import { readProject } from '../../project/read-project';
import {
  DIAGRAMS,
  type Diagram,
  type DiagramOptions,
  diagramOf,
  drawingOf,
  MAX_SOURCE_LENGTH,
  PROJECT_DIAGRAMS,
} from './diagram-of';
import { slidesOf } from './flow';
import { scopesOf } from './scope';
import { pictureOf, svgOf } from './svg-of';

// Mermaid 11 cleans labels while it parses, which takes a DOM. The syntax does not depend on it.
Object.assign(DOMPurify, { addHook: () => {}, sanitize: (text: string) => text });

const t = translators.en;
const EXAMPLES = readdirSync('examples').filter((name) => name.endsWith('.septet.json'));
const [large, twin] = [sampleProject(2000), sampleProject(2000)];
const KILLS: Needs = { kind: 'data', about: 'player', seenBy: 'everyone', lasts: 'travel', reconnect: true };

const nodesOf = (node: Tree.Node): Tree.Node[] => [
  node,
  ...('childNodes' in node ? node.childNodes.flatMap(nodesOf) : []),
];
const squeezed = (text: string) => text.replace(/\s/g, '');

/** The picture's text without its spaces, since lines wrap. Mermaid 11 refuses a source past the wikis' limits. */
async function textDrawnBy(source: string) {
  expect(source.length).toBeLessThanOrEqual(MAX_SOURCE_LENGTH);
  await mermaid11.parse(source);
  const nodes = nodesOf(parseFragment(await svgOf(source)));
  expect(nodes.filter(({ nodeName }) => /^(script|a|img|image|foreignObject|style)$/.test(nodeName))).toEqual([]);
  return squeezed(nodes.map((node) => ('value' in node ? node.value : '')).join(''));
}

const twoMaps = (name: string): Partial<Project> => ({
  maps: ['a', 'b'].map((id) => ({ id, name, mode: 'mode' })),
  travels: [{ from: 'a', to: 'b', kind: 'seamless' }],
});

function projectSaying(text: string, name: string, hasMaps: boolean): Project {
  const project = projectWith([{ text, placedIn: 'record', needs: KILLS }, { placedIn: 'hud' }], {
    name,
    links: [{ from: 'R-2', to: 'R-1', kind: 'reads' }],
    ...(hasMaps && twoMaps(name)),
    matchFlow: { states: [name], transitions: [{ from: 'InProgress', to: name, requirements: ['R-1'] }] },
  });
  const changes: Record<string, object> = { record: { name }, mode: { roster: { PlayerStateClass: 'record' } } };
  return { ...project, classes: project.classes.map((each) => ({ ...each, ...changes[each.id] })) };
}

// Only the last few analyses are kept, so every diagram of a large project is drawn before the next project's.
describe.each(EXAMPLES)('%s', (file) => {
  const { project } = readProject(readFileSync(`examples/${file}`), file);

  test.each(DIAGRAMS)('renders its %s diagram in both languages, which parses in Mermaid 11', async (diagram) => {
    for (const language of LANGUAGES) {
      expect(await textDrawnBy(diagramOf(project, diagram, translators[language]))).not.toBe('');
    }
  });
});

describe.each(EXAMPLES.filter((name) => name.startsWith('last-lantern')))('on one 1920 × 1080 slide, %s', (file) => {
  const { project } = readProject(readFileSync(`examples/${file}`), file);
  const inItsLanguage = translators[file.includes('.zh.') ? 'zh' : 'en'];
  const expectToFit = async (diagram: Diagram, options?: DiagramOptions) => {
    const { width, height } = await pictureOf(diagramOf(project, diagram, inItsLanguage, options));
    expect(Math.max(width / 1920, height / 1080), `${diagram} ${JSON.stringify(options)}`).toBeLessThanOrEqual(1);
  };

  test.each(PROJECT_DIAGRAMS)('fits its %s diagram', (diagram) => expectToFit(diagram));

  test('fits the placement and the classes of each map and folder', async () => {
    for (const scope of scopesOf(project)) {
      await expectToFit('placement', { scope });
      await expectToFit('classes', { scope });
    }
  });

  test('fits each part of each flow, and the parts have every step once', async () => {
    for (const feature of featuresOf(project).filter(({ by }) => by === 'tag')) {
      const flow = flowOf(project, feature);
      expect(slidesOf(flow).flat()).toEqual(flow.wires);
      for (const index of slidesOf(flow).keys()) await expectToFit('flow', { feature, slide: index + 1 });
    }
  });
});

test('the maps diagram has each map’s classes, and what each travel carries and loses', () => {
  const game = wholeGame([
    { text: 'Wins', placedIn: 'player', needs: KILLS },
    { text: 'Picked hero', placedIn: 'lobbyPlayer', needs: KILLS },
  ]);
  const source = diagramOf(game, 'maps', t);
  expect(source).toMatch(/m3\("<b>Siege<\/b>\nDedicated server\nAMySiegeMode\nAMyHero/);
  expect(source).toMatch(/m2 ==>\|"<b>Seamless travel<\/b>\nCarries.*\nR-1 Wins\n✕ Loses.*\n✕ R-2 Picked hero"\| m3/);
  expect(source).toContain('m3 -.->|"<b>Hard travel</b>"| m1');
});

test('the classes of one folder show their cards and their parents, which an overview has no room for', () => {
  const game = wholeGame([{ text: 'Picked hero', placedIn: 'lobbyPlayer' }]);
  const folders = game.classes.map((each) => (each.id === 'lobbyPlayer' ? { ...each, folder: 'Lobby' } : each));
  const scope = { by: 'folder', key: 'Lobby', name: 'Lobby' } as const;
  const source = diagramOf({ ...game, classes: folders }, 'classes', t, { scope });
  expect(source).toMatch(/c8\["AMyLobbyPlayer"[\s\S]*R-1 Picked hero[\s\S]*c7\["AMyPlayer"[\s\S]*c7 <\|-- c8/);
  expect(source).not.toContain('Siege');
  expect(diagramOf(game, 'classes', t)).toContain('c7 <|-- c8');
  expect(diagramOf(game, 'classes', t)).not.toContain('R-1');
});

test('there are examples to draw', () => {
  expect(EXAMPLES.length).toBeGreaterThan(1);
});

test.each(DIAGRAMS)('the %s diagram of 2,000 cards fits a wiki, and is the same every time', async (diagram) => {
  const source = diagramOf(large, diagram, t);
  await textDrawnBy(source);
  expect(diagramOf(twin, diagram, t)).toBe(source);
  expect(await svgOf(source)).toBe(await svgOf(source));
});

describe('with hundreds of classes and states, and texts that are all punctuation', () => {
  const noise = '<>"#'.repeat(500);
  const ids = Array.from({ length: 600 }, (_, index) => `c${index}`);
  const project = projectWith(
    ids.map((id) => ({ id, text: noise, placedIn: id, needs: KILLS })),
    {
      classes: ids.map((id) => ({ id, name: noise, base: 'PlayerState' })),
      links: ids.map((id, index) => ({ from: id, to: `c${(index * 7) % 600}`, kind: 'calls' })),
      matchFlow: { states: ids, transitions: ids.map((id) => ({ from: 'InProgress', to: id, requirements: [id] })) },
    },
  );

  test.each(DIAGRAMS)('the %s diagram fits a wiki', async (diagram) => {
    const maps = diagram === 'maps' ? ids.map((id) => ({ id, name: noise, mode: id })) : undefined;
    const { source, summarised } = drawingOf(maps ? { ...project, maps } : project, diagram, t);
    await textDrawnBy(source);
    expect(summarised).toBe(true);
  });
});

describe.each(DIAGRAMS)('the %s diagram', (diagram) => {
  test('renders for a project with nothing in it', async () => {
    await textDrawnBy(diagramOf(projectWith([], { name: '', classes: [] }), diagram, t));
  });

  test('shows a card’s text as it was written, whatever it holds', async () => {
    const syntax = fc.constantFrom(
      '',
      'style a:',
      'note ',
      '#35;',
      '$$x$$',
      '-->',
      '~T~',
      'fa:fa-user',
      '\\n',
      ':::',
      'ﬂ°°¶ß',
    );
    const text = fc.oneof(
      awkwardText,
      fc.tuple(syntax, awkwardText, syntax).map((parts) => parts.join('')),
    );
    // A longer one may be clipped.
    const fitting = text.filter((each) => each.length <= 26);
    await fc.assert(
      fc.asyncProperty(fitting, fitting, async (wording, name) => {
        const drawn = await textDrawnBy(diagramOf(projectSaying(wording, name, diagram === 'maps'), diagram, t));
        expect(drawn).toContain(squeezed(`R-1${wording}`));
        if (diagram !== 'tree') expect(drawn).toContain(squeezed(name));
      }),
      { numRuns: 15, seed: 7 },
    );
  });
});

test('a small project is drawn whole, unplaced cards too, and a card set aside is not', () => {
  const project = projectWith([{ text: 'Kills', placedIn: 'record' }, { text: 'Later' }, { text: 'Art', skip: true }]);
  const { source, summarised } = drawingOf(project, 'placement', t);
  expect(source).toMatch(/c3\("<b>AArenaPlayerState[\s\S]*R-1 Kills[\s\S]*Unplaced[\s\S]*R-2 Later/);
  expect(source).not.toContain('Art');
  expect(summarised).toBe(false);
});

test('a long list says how many it leaves out, and keeps the card with a problem', () => {
  const fine = Array.from({ length: 300 }, () => ({
    placedIn: 'character',
    needs: { kind: 'input', about: 'body' } as const,
  }));
  const project = projectWith([...fine, { text: 'Kills', placedIn: 'character', needs: KILLS }]);
  const source = diagramOf(project, 'placement', t);
  expect(source).toContain('✕ R-301 Kills');
  expect(source).toContain(`and ${301 - (source.match(/R-\d+/g)?.length ?? 0)} more`);
  expect(source).toContain(t('diagrams.summarised'));
});

test('a diagram of one class shows more of it, and nothing of the others', () => {
  const cardsIn = (source: string) => (source.match(/c3(?:_\d)?\("[^"]*/g) ?? []).join().split('R-').length - 1;
  const alone = diagramOf(large, 'placement', t, { classId: 'record' });
  expect(cardsIn(alone)).toBeGreaterThan(5 * cardsIn(diagramOf(large, 'placement', t)));
  expect(alone).not.toContain('AArenaGameMode');
});

test.each([
  ['error', '✕ reads', '#d92d20'],
  ['warning', '▲ reads', '#dc8a03'],
] as const)('a link with a problem of severity %s is marked as on the board', (severity, label, colour) => {
  const cards = [
    { placedIn: 'hud', needs: { kind: 'display' } },
    { placedIn: 'mode', needs: { kind: 'data', about: 'match', seenBy: 'server' } },
  ] as const;
  const project = projectWith(cards, { links: [{ from: 'R-1', to: 'R-2', kind: 'reads' }] });
  const rules = analyse(project).findings.flatMap(({ link, rule }) => (link ? rule : []));
  const severities = Object.fromEntries(rules.map((rule) => [rule, severity]));
  const source = diagramOf({ ...project, severities }, 'links', t);
  expect(source).toContain(label);
  expect(source).toContain(`linkStyle 0 stroke:${colour}`);
});

test('lanes have the names that they have on the board', () => {
  const source = diagramOf(projectWith([]), 'placement', t);
  for (const lane of LANES) expect(source).toContain(t(`board.lane.${lane}`));
});

test('the mind map has no HTML, which some versions of Mermaid print as it is', () => {
  expect(diagramOf(large, 'mindmap', t)).not.toContain('<');
});

test('too many links are counted between classes', () => {
  expect(diagramOf(large, 'links', t)).toMatch(/c7 -->\|"reads \d+/);
});

test('seamless travel has both controller cases only under GameMode', () => {
  const project = projectWith([]);
  const plain = { ...project, classes: [{ id: 'mode', name: 'AMode', base: 'GameModeBase' } as const] };
  expect(diagramOf(project, 'travel', t)).toContain('else The same controller class');
  expect(diagramOf(plain, 'travel', t)).not.toContain('else');
});

test('a class with many cards is laid out in columns, not as one strip', async () => {
  const { width, height } = await pictureOf(diagramOf(large, 'placement', t, { classId: 'record' }));
  expect(width).toBeGreaterThan(height);
});

test('a brief diagram shows fewer cards', () => {
  const cardsIn = (brief: boolean) => diagramOf(large, 'placement', t, { brief }).match(/R-\d+/g)?.length ?? 0;
  expect(cardsIn(true)).toBeGreaterThan(0);
  expect(cardsIn(true)).toBeLessThan(cardsIn(false) / 2);
});

test('each GameMode with a flow has its match diagram, and travel names the classes on both sides of an arrow', async () => {
  const needs = { kind: 'data', about: 'player', seenBy: 'everyone', lasts: 'travel' } as const;
  const game = wholeGame([{ text: 'Picked hero', placedIn: 'lobbyPlayer', needs }]);
  const states = new Map([
    ['lobbyMode', 'Vote'],
    ['siegeMode', 'Overtime'],
  ]);
  const classes = game.classes.map((each) => {
    const state = states.get(each.id);
    return state ? { ...each, matchFlow: { states: [state], transitions: [] } } : each;
  });
  const project = { ...game, classes };
  const both = await textDrawnBy(diagramOf(project, 'match', t));
  for (const word of ['Vote', 'AMyLobbyState', 'Overtime', 'AMySiegeState']) expect(both).toContain(word);
  expect(diagramOf(project, 'match', t, { classId: 'lobbyMode' })).not.toContain('Overtime');

  const travel = diagramOf(project, 'travel', t);
  expect(travel).toMatch(/AMyLobbyPlayer.*AMySiegePlayer/);
  expect(travel).toMatch(/Lobby → Siege · Lost.*Picked hero/);
  expect(await textDrawnBy(travel)).toContain('Pickedhero');
});

test('a feature’s flow names each class’s machine, and says what each arrow is on the network', async () => {
  const project = projectWith(
    [
      { text: 'Fire', placedIn: 'character', tags: ['guns'], needs: { ...KILLS, kind: 'input', seenBy: 'local' } },
      { text: 'Score a kill', placedIn: 'mode', tags: ['guns'], needs: { ...KILLS, kind: 'rule', seenBy: 'server' } },
      { text: 'Kills', placedIn: 'record', needs: KILLS },
      { text: 'Scoreboard', placedIn: 'hud', needs: { ...KILLS, kind: 'display', seenBy: 'local' } },
      { text: 'Recoil', placedIn: 'character', tags: ['guns'] },
      { text: 'Chat' },
      { text: 'Chat box' },
    ],
    {
      links: [
        { from: 'R-4', to: 'R-3', kind: 'reads' },
        { from: 'R-2', to: 'R-3', kind: 'writes' },
        { from: 'R-1', to: 'R-2', kind: 'calls' },
        { from: 'R-7', to: 'R-6', kind: 'reads' },
      ],
    },
  );
  const feature = { by: 'tag', name: 'guns' } as const;
  const source = diagramOf(project, 'flow', t, { feature });
  expect(source).toMatch(/AArenaCharacter<br>acting client\n.*AArenaGameMode<br>server\n.*\n.*AArenaHUD<br>clients/);
  expect(source).toMatch(/p1-\)p2: .*Run on Server.*\n.*p2->>p3: .*writes.*\n.*p3-->>p4: .*Replicated.*\n.*Recoil/);
  expect(await textDrawnBy(source)).toContain('RunonServer');
  for (const diagram of ['flow', 'links'] as const)
    expect(diagramOf(project, diagram, t, { feature })).not.toContain('Chat');
});
