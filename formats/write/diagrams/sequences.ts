import { classById } from '../../../core/project/classes';
import { isOnMap, mainMapOf, mapById, mapsOf } from '../../../core/project/maps';
import { outcomesIn } from '../../../core/simulate/cards-by-class';
import type { ScenarioOutcome } from '../../../core/simulate/outcome-of';
import {
  classInRoleOn,
  controllerCaseOf,
  counts,
  nameOfSituation,
  reportedSituations,
  type Situation,
} from '../../../core/simulate/situation';
import {
  ARRIVAL_STEPS,
  DEPARTURE_STEPS,
  HANDOVER_STEPS,
  LOGIN_STEPS,
  type LoginStep,
  type Participant,
  type TravelStep,
} from '../../../core/unreal/engine-steps';
import type { GameMap } from '../../../schemas/maps';
import { wrapped } from './columns';
import type { DiagramContext } from './diagram-context';
import { indented, sequenceDiagram, unquoted } from './mermaid-syntax';

const NOTE_COLUMNS = 120;

/** Draws the sequence from loading a map until a player leaves, and what they get back if they reconnect. */
export function login(context: DiagramContext): string[] {
  const map = mapToDraw(context);
  const reconnects = reportedSituations(context.project, 'reconnect', map);
  return sequence(
    context,
    [map],
    ['player', 'engine', 'GameMode', 'GameState', 'PlayerController', 'PlayerState', 'HUD', 'Pawn'],
    [
      ...messages(context, LOGIN_STEPS, '\n'),
      ...outcomeNotes(context, reconnects, ['copied', 'lost'], 'GameState,Pawn'),
    ],
  );
}

/** The map that was asked for, else the main map, unless the one class to draw is not on it. */
function mapToDraw({ project, classId, scope }: DiagramContext): GameMap | undefined {
  if (scope?.by === 'map') return mapById(project, scope.key);
  const asked = classById(project, classId);
  return [mainMapOf(project), ...mapsOf(project)].find((map) => map && (!asked || isOnMap(project, asked, map)));
}

/**
 * Draws seamless travel for one player, with the same or a different PlayerController class, and what happens to the
 * project's cards on each arrow. The steps are those of the arrow into the map that is drawn.
 */
export function travel(context: DiagramContext): string[] {
  const { project, t } = context;
  const map = mapToDraw(context);
  const situations = reportedSituations(project, 'seamless-travel');
  const drawn = situations.find((each) => (each.to ?? each.map)?.id === map?.id) ?? situations[0];
  const other = messages(context, HANDOVER_STEPS.other);
  const controller = drawn?.underGameModeBase ? 'other' : drawn && controllerCaseOf(project, drawn);
  const handover = controller
    ? messages(context, HANDOVER_STEPS[controller])
    : [
        `alt ${unquoted(t('engine.controller.other'))}`,
        ...indented(other),
        `else ${unquoted(t('engine.controller.same'))}`,
        ...indented(messages(context, HANDOVER_STEPS.same)),
        'end',
      ];
  const remarks = [
    ...(drawn?.to ? [context.name(nameOfSituation(drawn))] : []),
    ...(drawn && counts(drawn) ? [] : [t('simulate.what-if')]),
  ];

  return sequence(
    context,
    drawn?.to ? [drawn.map, drawn.to] : [map],
    ['engine', 'GameMode', 'GameState', 'PlayerController', 'PlayerState', 'HUD', 'Pawn'],
    [
      ...remarks.map((remark) => `Note over engine,Pawn: ${unquoted(remark)}`),
      `Note over engine,Pawn: ${unquoted(t('travel.seamless.conditions'))}`,
      ...messages(context, DEPARTURE_STEPS),
      ...handover,
      ...messages(context, ARRIVAL_STEPS),
      ...outcomeNotes(
        context,
        drawn?.to ? situations : drawn ? [drawn] : [],
        ['copied', 'kept', 'lost', 'stale'],
        'GameMode,Pawn',
      ),
    ],
  );
}

type Maps = readonly (GameMap | undefined)[];

/** A participant is named after its class on each of the maps. */
function participant(context: DiagramContext, maps: Maps, party: Participant): string {
  const names =
    party === 'player' || party === 'engine'
      ? [context.t(`engine.party.${party}`)]
      : maps.map((map) => classInRoleOn(context.project, map, party)?.name ?? party);
  const label = [...new Set(names)].map((name) => context.name(name)).join('\n→ ');
  return `participant ${party} as ${unquoted(label)}`;
}

/** Writes a sequence diagram whose participants are named after the project's classes. */
function sequence(
  context: DiagramContext,
  maps: Maps,
  parties: readonly Participant[],
  body: readonly string[],
): string[] {
  return sequenceDiagram(
    parties.map((party) => participant(context, maps, party)),
    body,
  );
}

/** Travel has more steps than a slide has room for at two lines each, and login more participants than at one. */
function messages({ t }: DiagramContext, steps: readonly (LoginStep | TravelStep)[], separator = ' · '): string[] {
  return steps.map(({ id, by, call, on, change }) => {
    const arrow = change === 'destroy' ? '-x' : '->>';
    return `${by}${arrow}${on}: ${unquoted(`${call}${separator}${t(`engine.${id}.brief`)}`)}`;
  });
}

/** A note for each of these outcomes in each situation, listing the project's cards that have it. */
function outcomeNotes(
  context: DiagramContext,
  situations: readonly Situation[],
  outcomes: readonly ScenarioOutcome[],
  over: string,
): string[] {
  const boxes = context.wantedBoxes;
  const lists = situations.flatMap((situation) => {
    const found = outcomesIn(context.project, boxes, [situation]);
    return outcomes.map((outcome) => ({
      situation,
      outcome,
      cards: boxes.flatMap(({ cards }) => cards.filter(({ requirement }) => found.get(requirement.id) === outcome)),
    }));
  });
  const truncate = context.share(lists.map(({ cards }) => cards));
  const filled = lists.filter(({ cards }) => cards.length > 0);
  return context.first(filled, context.limits.classes).shown.map(({ situation, outcome, cards }) => {
    const where = situation.to
      ? context.name(nameOfSituation(situation))
      : context.t(`simulate.scenario.${situation.scenario}`);
    const heading = `${where} · ${context.t(`simulate.outcome.${outcome}`)}`;
    const line = context.t('contract.label', { label: heading }) + context.labels(truncate(cards)).join(' · ');
    return `Note over ${over}: ${unquoted(wrapped(line, NOTE_COLUMNS))}`;
  });
}
