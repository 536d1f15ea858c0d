import { describe, expect, test } from 'vitest';
import { rulesAgainst } from '../../core/analysis/judge';
import { severityOf } from '../../core/analysis/make-finding';
import { groupBy } from '../../core/collections';
import { memoizeBy } from '../../core/memoize';
import { subtreeOf } from '../../core/project/hierarchy';
import { holderOf } from '../../core/rules/read-card';
import { type Exposure, exposuresOf, isBadOutcome, outcomeUnder } from '../../core/simulate/outcome-of';
import { SCENARIOS } from '../../core/simulate/scenarios';
import { counts, situationsOf } from '../../core/simulate/situation';
import { decide } from '../../core/unreal/decision-tree';
import type { Facts } from '../../core/unreal/facts';
import { normalised, type Placement } from '../../core/unreal/needs';
import { BASES } from '../../schemas/base';
import { type Game, NET_MODES, TRAVEL_MODES } from '../../schemas/game';
import { CHANGERS, MAIN_NEED_VALUES, type Needs } from '../../schemas/needs';
import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import { wholeGame } from '../samples/whole-game';
import { staged } from './staged';

const distinct = <Item>(items: readonly Item[], keyOf: (item: Item) => string): Item[] => [
  ...new Map(items.map((item) => [keyOf(item), item])).values(),
];

const VALUES = {
  ...MAIN_NEED_VALUES,
  changedBy: [undefined, ...CHANGERS],
  walks: [undefined, true, false],
  reconnect: [false, true],
  ai: [false, true],
};

/** The tree, the rules and the simulator all normalise needs first, so needs that become equal are tried once. */
const EVERY_NEEDS = distinct(
  Object.entries(VALUES)
    .reduce<Needs[]>(
      (all, [name, values]) => all.flatMap((needs) => values.map((value) => ({ ...needs, [name]: value }))),
      [{}],
    )
    .map(normalised),
  (needs) => Object.values(needs).join(),
);

const MODES = ['GameMode', 'GameModeBase'] as const;

const ONE_MODE_GAMES = NET_MODES.flatMap((net) =>
  TRAVEL_MODES.flatMap((travel) =>
    MODES.map((mode) => {
      const others = BASES.filter((base) => !MODES.some((each) => each === base));
      return staged(
        others.map((placedIn) => ({ placedIn })),
        { net, travel, mode },
      );
    }),
  ),
);

/** These join the sample game's classes, so that each kind of owner has an ability system, a part or a weapon. */
const MORE_CLASSES: Omit<ProjectClass, 'name'>[] = [
  ...['hero', 'raider'].flatMap((owner): Omit<ProjectClass, 'name'>[] => [
    { id: `${owner}System`, base: 'AbilitySystemComponent', attachedTo: owner },
    { id: `${owner}Attributes`, base: 'AttributeSet', attachedTo: `${owner}System` },
    { id: `${owner}Ability`, base: 'GameplayAbility', attachedTo: `${owner}System` },
    { id: `${owner}Sword`, base: 'Actor', ownedBy: owner },
  ]),
  { id: 'stamina', base: 'ActorComponent', attachedTo: ['raider', 'hero'] },
  { id: 'wallet', base: 'ActorComponent', attachedTo: ['lobbyPlayer', 'siegePlayer'] },
  { id: 'vote', base: 'ActorComponent', attachedTo: ['lobbyPlayer', 'gate'] },
  { id: 'unusedPlayer', base: 'PlayerState' },
];

const ARROWS = [
  ['menu', 'lobby'],
  ['lobby', 'siege'],
  ['siege', 'lobby'],
  ['siege', 'siege'],
  ['siege', 'menu'],
] as const;

/** No arrows, each arrow alone, and all of them together with one of the other kind. */
const TRAVELS = TRAVEL_MODES.flatMap((kind) => {
  const arrows = ARROWS.map(([from, to]) => ({ from, to, kind }));
  const other = kind === 'hard' ? 'seamless' : 'hard';
  const mixed = arrows.map((odd) => arrows.map((each) => (each === odd ? ({ ...each, kind: other } as const) : each)));
  return [[], ...arrows.map((arrow) => [arrow]), arrows, ...mixed].map((travels) => ({ travels, kind }));
});

const WHOLE_GAMES = MODES.flatMap((mode) => {
  const sample = wholeGame();
  const classes = [
    ...sample.classes.map((each) => (each.base === 'GameMode' ? { ...each, base: mode } : each)),
    ...MORE_CLASSES.map((each) => ({ ...each, name: each.id })),
  ];
  return NET_MODES.flatMap((net) =>
    TRAVELS.map(
      ({ travels, kind }): Project => ({ ...sample, classes, travels, game: { ...sample.game, net, travel: kind } }),
    ),
  );
});

/** Rules and simulator know a class only by its facts, so equal facts are tried once. */
const factsKey = memoizeBy(
  () => '',
  ({ prefix, auxiliary, ...facts }: Facts) => JSON.stringify(facts, Object.keys(facts).sort()),
);
const exposureKey = ({ scenario, facts, isHandedOver }: Exposure): string =>
  `${scenario} ${isHandedOver} ${factsKey(facts)}`;

/** A class as the rules see it, and all that the simulator does to it and to its subclasses. */
interface Subject {
  readonly name: string;
  /** A part is judged once for each kind of actor that it serves. */
  readonly places: readonly Omit<Placement, 'needs'>[];
  readonly game: Game;
  readonly exposures: readonly Exposure[];
  /** The tree's answer that it is, if it is a plain class that every next map has too. */
  readonly answers?: string;
}

function subjectsOf(project: Project): Subject[] {
  const situations = SCENARIOS.flatMap((scenario) => situationsOf(project, scenario)).filter(counts);
  return project.classes.map((each) => {
    const { facts, alsoOn, game, underModeBase, leftBehindAt, isSystem } = holderOf(project, each);
    const isLeftBehind = leftBehindAt !== undefined;
    const isPlain = !facts.auxiliary && !facts.specialty && !facts.isAi && alsoOn.length === 0 && !isLeftBehind;
    return {
      name: `${each.id} in ${JSON.stringify([project.game, project.travels])}`,
      // A system's own rules are excused, which makes it the harder case wherever a finding is demanded.
      places: [{ facts }, ...alsoOn].map((on) => ({
        facts: on.facts,
        game,
        underModeBase,
        isLeftBehind,
        inOwnSystem: isSystem,
      })),
      game,
      exposures: subtreeOf(project, each).flatMap((child) => exposuresOf(project, child, situations, each)),
      answers: isPlain ? facts.family : undefined,
    };
  });
}

const placesKey = ({ places, game, answers }: Subject): string =>
  JSON.stringify([
    game.net,
    game.travel,
    answers,
    places.map(({ facts, game: _game, ...place }) => [factsKey(facts), place]),
  ]);

/** Classes that the rules cannot tell apart are one subject, which meets every exposure of any of them. */
const SUBJECTS = [...groupBy([...ONE_MODE_GAMES, ...WHOLE_GAMES].flatMap(subjectsOf), placesKey).values()].flatMap(
  (same): Subject[] =>
    same.slice(-1).map((last) => ({
      ...last,
      exposures: distinct(
        same.flatMap(({ exposures }) => exposures),
        exposureKey,
      ),
    })),
);

const failingUnder = memoizeBy(exposureKey, (all: readonly Needs[], exposure: Exposure) =>
  all.filter((needs) => isBadOutcome(outcomeUnder(exposure, needs))),
);
const failingIn = ({ exposures }: Subject): Set<Needs> => {
  const failing = new Set<Needs>();
  for (const exposure of exposures) for (const needs of failingUnder(EVERY_NEEDS, exposure)) failing.add(needs);
  return failing;
};

const byAnswer = memoizeBy(
  ({ net, travel }: Game) => `${net} ${travel}`,
  (all: readonly Needs[], game: Game) => groupBy(all, (needs): string | null => decide(needs, game).best),
);
const answeredWith = (best: string | null, game: Game): readonly Needs[] => byAnswer(EVERY_NEEDS, game).get(best) ?? [];

/** Whether the rules report something of one of these severities, other than the excused rule. */
function raises({ places, game }: Subject, needs: Needs, severities: readonly string[], excused?: string): boolean {
  const context = { game, severities: undefined };
  return places.some(({ facts, underModeBase, isLeftBehind, inOwnSystem }) =>
    rulesAgainst({ needs, facts, game, underModeBase, isLeftBehind, inOwnSystem }).some(
      (rule) => rule.id !== excused && severities.includes(severityOf(rule, context)),
    ),
  );
}

const PROBLEMS = ['error', 'warning'];

describe.each(NET_MODES)('for every combination of needs, class, map and arrow: %s', (net) => {
  const subjects = SUBJECTS.filter(({ game }) => game.net === net);
  const counterexamples = (wrongIn: (subject: Subject) => readonly Needs[]) =>
    subjects
      .flatMap((subject) =>
        wrongIn(subject)
          .slice(0, 1)
          .map((needs) => ({ in: subject.name, ...needs })),
      )
      .slice(0, 3);

  test('the tree’s answer raises no error or warning but client-decides, and has no bad outcome', () => {
    for (const { game } of distinct(subjects, ({ game }) => game.travel)) {
      const tried = new Set<string | null | undefined>(subjects.map(({ answers }) => answers)).add('split');
      expect([...byAnswer(EVERY_NEEDS, game).keys()].filter((best) => !tried.has(best))).toEqual([]);
    }
    const wrong = counterexamples((subject) => {
      if (!subject.answers) return [];
      const failing = failingIn(subject);
      const strict = { ...subject, places: subject.places.map((place) => ({ ...place, inOwnSystem: false })) };
      // No class survives a reconnect under GameModeBase: the fix is to change the pair.
      const isUnderBase = subject.places.some(({ underModeBase }) => underModeBase);
      return answeredWith(subject.answers, subject.game).filter(
        (needs) =>
          !(needs.reconnect && isUnderBase) &&
          (failing.has(needs) || raises(strict, needs, PROBLEMS, 'client-decides')),
      );
    });
    expect(wrong).toEqual([]);
  });

  test('where the tree says split, every class raises an error', () => {
    expect(subjects.some(({ game }) => answeredWith('split', game).length > 0)).toBe(net !== 'standalone');
    expect(
      counterexamples((subject) =>
        answeredWith('split', subject.game).filter((needs) => !raises(subject, needs, ['error'])),
      ),
    ).toEqual([]);
  });

  test('a placement with a bad outcome raises an error or a warning', () => {
    expect(subjects.some((subject) => failingIn(subject).size > 0)).toBe(true);
    expect(
      counterexamples((subject) => [...failingIn(subject)].filter((needs) => !raises(subject, needs, PROBLEMS))),
    ).toEqual([]);
  });
});
