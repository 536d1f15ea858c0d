import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readProject } from '../../formats/project/read-project';
import { translators } from '../../messages/translator';
import { LINK_KINDS, type Link, linkKey } from '../../schemas/link';
import { ABOUTS, AUDIENCES, KINDS } from '../../schemas/needs';
import type { Project } from '../../schemas/project';
import { LINK_CASES } from '../../tests/rules/link-cases';
import { card, linked, staged } from '../../tests/rules/staged';
import { projectWith } from '../../tests/samples/project-with';
import { analyse } from '../analysis/analyse';
import { dutiesOf } from '../analysis/duties-of';
import { fixesFor } from '../analysis/fixes';
import { applyEdits } from '../edits/apply-edits';
import { featureNamed, featuresOf, looseStartsOf } from './features';
import { flowOf, linkAlong, nodesOf } from './flow';
import { LANE_OF } from './hops';
import { acceptOffers, offersFor } from './offers';
import { labelOfWire, senderAndReceiver, sentenceOf } from './steps';
import { wordLinks } from './word-links';

const t = translators.en;
const SHOP = { by: 'tag', name: 'shop' } as const;
const link = (from: number, kind: Link['kind'], to: number): Link => ({ from: `R-${from}`, to: `R-${to}`, kind });

function purchase(): Project {
  const cards = [
    ['Show gold', card('display player local match', 'HUD')],
    ['Gold', card('data player owner match', 'PlayerState')],
    ['Check a purchase', card('rule match server match', 'GameMode')],
    ['Request a purchase', card('action player owner match', 'PlayerController', { changedBy: 'client' })],
    ['Click Buy', card('input player local match', 'UserWidget')],
    ['Stock left', card('data match everyone match', 'GameMode')],
    ['Show stock', card('display match local match', 'UserWidget')],
    ['Sold', card('event match everyone match', 'GameState')],
  ] as const;
  return {
    ...staged(cards.map(([text, each]) => ({ ...each, text, tags: ['shop'] }))),
    links: [
      link(1, 'reads', 2),
      link(7, 'reads', 6),
      link(3, 'calls', 8),
      link(3, 'writes', 2),
      link(3, 'reads', 6),
      link(4, 'calls', 3),
      link(5, 'calls', 4),
    ],
  };
}

test('a purchase is told from the click to the screen, whatever order it was written in', () => {
  const { wires } = flowOf(purchase(), SHOP);
  expect(wires.map((wire) => [wire.hop, t(labelOfWire(wire)), t(sentenceOf(wire, true))].join(' | '))).toEqual([
    'local | calls | On the player’s own machine, “Click Buy” calls “Request a purchase” in AMyPlayerController.',
    'server-rpc | Run on Server | “Request a purchase” asks the server to run “Check a purchase”. The request goes through AMyPlayerController, which the client owns.',
    'local | reads | On the server, “Check a purchase” reads “Stock left” in AMyGameMode.',
    'local | writes | On the server, “Check a purchase” changes “Gold” in AMyPlayerState.',
    'multicast | Multicast | “Check a purchase” has the server send “Sold” to everyone. A player who joins later misses it.',
    'replicated | Owner only | “Gold” replicates to its owner alone, where “Show gold” gets it by RepNotify.',
    'broken | Not on clients | “Show stock” cannot read “Stock left”.',
  ]);
});

test('a class has a node in each lane in which it plays a part', () => {
  const nodes = nodesOf(flowOf(purchase(), SHOP).pins);
  const lanesOf = (id: string) =>
    nodes.filter((node) => node.projectClass?.id === id).map(({ stage }) => LANE_OF[stage]);
  expect(lanesOf('UserWidget')).toEqual(['client', 'viewers']);
  expect(lanesOf('PlayerController')).toEqual(['client']);
});

test('the fix of a broken wire reroutes it', () => {
  const project = purchase();
  const broken = flowOf(project, SHOP).wires.at(-1);
  const [fix] = broken?.finding ? fixesFor(project, broken.finding) : [];
  const fixed = flowOf(applyEdits(project, fix?.edits ?? []), SHOP).wires.find(({ key }) => key === broken?.key);
  expect([fixed?.hop, fixed?.source.projectClass?.id]).toEqual(['replicated', 'GameState']);
});

test('nothing crosses a network in a standalone game, and a link to an unplaced card is not judged', () => {
  const project = purchase();
  const offline = flowOf({ ...project, game: { ...project.game, net: 'standalone' } }, SHOP);
  expect([offline.isOnline, ...new Set(offline.wires.map(({ hop }) => hop))]).toEqual([false, 'local']);
  const unplaced = linked(card('display match local match', 'HUD'), 'reads', { text: 'Score' });
  expect(flowOf(unplaced).wires.map(({ hop }) => hop)).toEqual([undefined]);
});

const anyCard = fc
  .tuple(
    fc.constantFrom(...KINDS),
    fc.constantFrom(...ABOUTS),
    fc.constantFrom(...AUDIENCES),
    fc.constantFrom('GameMode', 'GameState', 'PlayerState', 'PlayerController', 'Character', 'HUD', 'Actor'),
  )
  .map(([kind, about, seenBy, placedIn]) => ({ needs: { kind, about, seenBy, lasts: 'match' as const }, placedIn }));
const anyLink = fc.tuple(anyCard, fc.constantFrom(...LINK_KINDS), anyCard).map((parts) => linked(...parts));

test('a wire is broken exactly when the rules report an error on its link', () => {
  const cases = Object.values(LINK_CASES).flatMap(({ valid, invalid }) => [...valid, ...invalid.map(([each]) => each)]);
  let broken = 0;
  for (const project of [...cases, ...fc.sample(anyLink, { numRuns: 1500, seed: 3 })]) {
    const errors = analyse(project).findings.flatMap(({ link, severity }) =>
      link && severity === 'error' ? linkKey(link) : [],
    );
    const wires = flowOf(project).wires.filter(({ hop }) => hop === 'broken');
    expect(new Set(wires.map(({ key }) => key))).toEqual(new Set(errors));
    broken += wires.length;
  }
  expect(broken).toBeGreaterThan(100);
});

test('a wire that is an RPC has the duty to make that RPC', () => {
  const seen = new Set();
  for (const project of fc.sample(anyLink, { numRuns: 1500, seed: 4 })) {
    const [wire] = flowOf(project).wires;
    const isEvent = wire?.target.card.needs.kind === 'event' && wire.target.card.needs.seenBy !== 'local';
    const isRpc = wire?.hop === 'multicast' || wire?.hop === 'client-rpc';
    const isSentByClient = wire?.hop === 'server-rpc' && wire.source.card.needs.kind === 'input';
    if (!wire || !(isSentByClient || (isRpc && isEvent && wire.target.card.needs.about !== 'app'))) continue;
    seen.add(wire.hop);
    expect(['R-1', 'R-2'].flatMap((id) => dutiesOf(project, id)).map(({ id }) => id)).toContain(wire.hop);
  }
  expect(seen).toEqual(new Set(['server-rpc', 'client-rpc', 'multicast']));
});

test('a feature is a tag or a section, and a card that is set aside is in none', () => {
  const project = projectWith([{ section: 'Shop' }, { tags: ['shop'] }, { section: 'Art', skip: true }]);
  expect(featuresOf(project)).toEqual([SHOP, { by: 'section', name: 'Shop' }]);
  expect(['Shop', 'SHOP', 'Art'].map((name) => featureNamed(project, name)?.by)).toEqual(['section', 'tag', undefined]);
});

test('the flow through a card has what leads to it and what follows, and not what merely looks at the same value', () => {
  const titles = (id: string) => flowOf(purchase(), { by: 'cards', ids: [id] }).pins.map(({ title }) => title);
  expect(titles('R-2')).toEqual(['Show gold', 'Gold', 'Check a purchase', 'Request a purchase', 'Click Buy']);
  expect(titles('R-5')).not.toContain('Show stock');
});

test.each([
  ['Press G to throw a grenade', 'Throw a grenade', 'Grenades carried', 'An icon shows the grenades carried', 'Fog'],
  ['按 G 键投掷手雷', '投掷手雷', '手雷数量', '图标显示手雷数量', '雾的浓度'],
])('the words of “%s” lead from input to display', (...texts) => {
  const kinds = ['input', 'action', 'data', 'display', 'data'] as const;
  const project = projectWith(texts.map((text, index) => ({ text, tags: ['shop'], needs: { kind: kinds[index] } })));
  const offers = offersFor(project, SHOP).filter(({ newValue }) => !newValue);
  expect(offers.map((offer) => offer.link)).toEqual([link(1, 'calls', 2), link(2, 'writes', 3), link(4, 'reads', 3)]);
});

test('a value that no card holds is offered with its links, and what is accepted is not offered again', () => {
  const project = projectWith(['First to 500 wins', 'Show both scores'].map((text) => ({ text, tags: ['shop'] })));
  const offers = offersFor(project, SHOP);
  const score = offers.filter(({ newValue }) => newValue?.text === 'Team score');
  expect(score.map(({ link }) => link.from)).toEqual(['R-1', 'R-2']);
  const accepted = applyEdits(project, acceptOffers(project, offers));
  expect(flowOf(accepted, SHOP).wires).toHaveLength(offers.length);
  expect(offersFor(accepted, SHOP)).toEqual([]);
});

test.each(['last-lantern', 'last-lantern.zh'])('every step of every feature of %s can be told', (name) => {
  const { project } = readProject(readFileSync(`examples/${name}.septet.json`), name);
  const wires = featuresOf(project).flatMap((feature) => flowOf(project, feature).wires);
  expect(new Set(wires.map(({ key }) => key)).size).toBe(project.links.length);
  for (const wire of wires)
    for (const each of Object.values(translators)) expect(each(sentenceOf(wire, true))).toContain(wire.target.title);
});

test('cards that share a label are told apart by the rest', () => {
  const texts = ['WASD', 'the mouse'].map((keys) => ({
    text: `The controls that every player has: Move with ${keys}`,
  }));
  expect(flowOf(projectWith(texts)).pins.map(({ title }) => title)).toEqual(['Move with WASD', 'Move with the mouse']);
});

test.each([
  ['data', 'display', 'R-2 reads R-1'],
  ['display', 'data', 'R-1 reads R-2'],
  ['event', 'display', 'R-2 reads R-1'],
  ['rule', 'data', 'R-1 writes R-2'],
  ['action', 'rule', 'R-1 calls R-2'],
] as const)('a wire from %s to %s means “%s”', (source, target, meant) => {
  const [one, other] = analyse(projectWith([{ needs: { kind: source } }, { needs: { kind: target } }])).cards.inOrder;
  const drawn = one && other && linkAlong(one, other);
  expect(`${drawn?.from} ${drawn?.kind} ${drawn?.to}`).toBe(meant);
});

test('a wire runs on the server exactly when its link needs a Server RPC, and replicates only a replicated value', () => {
  const seen = new Set();
  for (const project of fc.sample(anyLink, { numRuns: 800, seed: 5 })) {
    const [wire] = flowOf(project).wires;
    if (!wire || wire.hop === 'broken') continue;
    const has = (each: Project, id: string, duty: string) => dutiesOf(each, id).some((found) => found.id === duty);
    const isRequest = has(project, 'R-1', 'server-rpc');
    if (wire.hop === 'server-rpc') expect(isRequest).toBe(true);
    else expect(isRequest).toBe(has({ ...project, links: [] }, 'R-1', 'server-rpc'));
    if (wire.hop === 'replicated') expect(has(project, senderAndReceiver(wire)[0].id, 'replicate')).toBe(true);
    seen.add(wire.hop);
  }
  expect([...seen]).toEqual(expect.arrayContaining(['server-rpc', 'replicated', 'local']));
});

test('an event sets off a rule on the server, where it is raised', () => {
  const project = linked(
    card('event match everyone match', 'GameState'),
    'calls',
    card('rule match server match', 'GameMode'),
  );
  const told = flowOf(project).wires.map((wire) => `${wire.hop} | ${t(sentenceOf(wire, true))}`);
  expect(told).toEqual([expect.stringMatching(/^local \| On the server, /)]);
});

test.each([
  ['Boat speed', 'server', 'A wave rocks the boat', 'A sail doubles the boat’s speed'],
  ['Speed of the boat', 'server', 'A wave rocks the boat', 'A sail doubles the boat’s speed'],
  ['Most crates: 6', 'nobody', 'A wave knocks a crate over', 'A raft holds at most six crates'],
] as const)(
  '“%s” is offered to a card that names it, and not to one on the same subject',
  (text, changedBy, ...rules) => {
    const value = { text, needs: { kind: 'data', changedBy } } as const;
    const project = projectWith([value, ...rules.map((each) => ({ text: each, needs: { kind: 'rule' as const } }))]);
    expect(wordLinks(project, ['R-1']).map(({ from }) => from)).toEqual(['R-3']);
  },
);

test.each(['last-lantern', 'last-lantern.zh'])('no link that is offered for %s leaves its map', (name) => {
  const project = { ...readProject(readFileSync(`examples/${name}.septet.json`), name).project, links: [] };
  const offers = featuresOf(project).flatMap((feature) => offersFor(project, feature));
  const accepted = applyEdits(project, acceptOffers(project, offers));
  expect(accepted.links.length).toBeGreaterThan(40);
  expect(analyse(accepted).findings.filter(({ rule }) => rule === 'not-on-this-map')).toEqual([]);
});

test('a chain of cards with no tag or section is found by the card that starts it', () => {
  const links = [link(1, 'calls', 2), link(2, 'writes', 3), link(4, 'reads', 3)];
  const project = projectWith([{}, {}, {}, { tags: ['shop'] }, {}], { links });
  expect(looseStartsOf(project).map(({ id }) => id)).toEqual(['R-1']);
});
