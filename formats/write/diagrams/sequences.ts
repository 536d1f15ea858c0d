import { classInRole, isUnderGameModeBase } from '../../../core/project/roster';
import type { Assessment } from '../../../core/rules/finding';
import { outcomeOf, type ScenarioOutcome } from '../../../core/simulate/outcome-of';
import { isWhatIf, type Scenario } from '../../../core/simulate/scenarios';
import {
  ARRIVAL_STEPS,
  DEPARTURE_STEPS,
  HANDOVER_STEPS,
  LOGIN_STEPS,
  type LoginStep,
  type Participant,
  type TravelStep,
} from '../../../core/unreal/engine-steps';
import { wrapped } from './columns';
import type { DiagramContext } from './diagram-context';
import { indented, initDirective, TEXT_COLOUR, unquoted } from './mermaid-syntax';

/** Draws the sequence from loading a map until a player leaves, and what they get back if they reconnect. */
export function login(context: DiagramContext): string[] {
  return sequence(
    context,
    ['player', 'engine', 'GameMode', 'GameState', 'PlayerController', 'PlayerState', 'HUD', 'Pawn'],
    [...messages(context, LOGIN_STEPS), ...outcomeNotes(context, 'reconnect', ['copied', 'lost'], 'GameState,Pawn')],
  );
}

/**
 * Draws seamless travel for one player, with the same or a different PlayerController class, and what happens to the
 * project's cards.
 */
export function travel(context: DiagramContext): string[] {
  const { project, t } = context;
  const other = messages(context, HANDOVER_STEPS.other);
  const handover = isUnderGameModeBase(project)
    ? other
    : [
        `alt ${unquoted(t('engine.controller.other'))}`,
        ...indented(other),
        `else ${unquoted(t('engine.controller.same'))}`,
        ...indented(messages(context, HANDOVER_STEPS.same)),
        'end',
      ];
  const whatIf = isWhatIf('seamless-travel', project.game)
    ? [`Note over engine,Pawn: ${unquoted(t('simulate.what-if'))}`]
    : [];

  return sequence(
    context,
    ['engine', 'GameMode', 'GameState', 'PlayerController', 'PlayerState', 'HUD', 'Pawn'],
    [
      ...whatIf,
      `Note over engine,Pawn: ${unquoted(t('travel.seamless.conditions').replace(/(?<=。)|(?<=\.) /, '\n'))}`,
      ...messages(context, DEPARTURE_STEPS),
      ...handover,
      ...messages(context, ARRIVAL_STEPS),
      ...outcomeNotes(context, 'seamless-travel', ['copied', 'kept', 'lost', 'stale'], 'GameMode,Pawn'),
    ],
  );
}

function participant(context: DiagramContext, party: Participant): string {
  const isClass = party !== 'player' && party !== 'engine';
  const name = isClass ? (classInRole(context.project, party)?.name ?? party) : context.t(`engine.party.${party}`);
  return `participant ${party} as ${unquoted(context.name(name), ' ')}`;
}

/** Writes a sequence diagram whose participants are named after the project's classes. */
function sequence(context: DiagramContext, parties: readonly Participant[], body: readonly string[]): string[] {
  return [
    'sequenceDiagram',
    initDirective(
      { sequence: { mirrorActors: false, actorMargin: 24, height: 40, messageMargin: 24, noteAlign: 'left' } },
      {
        actorBkg: '#e0eeff',
        actorBorder: '#3d8be8',
        actorLineColor: '#c5cad3',
        noteBkgColor: '#fffaeb',
        noteBorderColor: '#d0d5dd',
        noteTextColor: TEXT_COLOUR,
      },
    ),
    // The white background keeps the dark text readable on a dark wiki.
    ...indented([
      ...parties.map((party) => participant(context, party)),
      'rect rgba(255, 255, 255, 0.9)',
      ...indented(body),
      'end',
    ]),
  ];
}

function messages({ t }: DiagramContext, steps: readonly (LoginStep | TravelStep)[]): string[] {
  return steps.map(({ id, by, call, on, change }) => {
    const arrow = change === 'destroy' ? '-x' : '->>';
    return `${by}${arrow}${on}: ${unquoted(`${call}\n${t(`engine.${id}.brief`)}`)}`;
  });
}

/** A note for each of these outcomes, listing the project's cards that have it. */
function outcomeNotes(
  context: DiagramContext,
  scenario: Scenario,
  outcomes: readonly ScenarioOutcome[],
  over: string,
): string[] {
  const boxes = context.allBoxes.filter(({ holder }) => context.classId === undefined || holder.id === context.classId);
  const cardsWith = (outcome: ScenarioOutcome): Assessment[] =>
    boxes.flatMap(({ holder, cards }) =>
      cards.filter(({ needs }) => outcomeOf(context.project, holder, needs, scenario) === outcome),
    );
  const lists = outcomes.map((outcome) => ({ outcome, cards: cardsWith(outcome) }));
  const truncate = context.share(lists.map(({ cards }) => cards));
  return lists
    .filter(({ cards }) => cards.length > 0)
    .map(({ outcome, cards }) => {
      const heading = `${context.t(`simulate.scenario.${scenario}`)} · ${context.t(`simulate.outcome.${outcome}`)}`;
      const lines = [heading, ...context.labels(truncate(cards))].map((line) => wrapped(line, 100));
      return `Note over ${over}: ${unquoted(lines.join('\n'))}`;
    });
}
