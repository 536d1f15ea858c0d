import type { Party } from '../../../core/engine/engine-step';
import type { LoginStep } from '../../../core/engine/login-steps';
import { classInRole } from '../../../core/engine/roles';
import type { TravelStep } from '../../../core/engine/travel-steps';
import type { Assessment } from '../../../core/judge/analysis';
import { type Outcome, outcomeOf } from '../../../core/simulate/outcome-of';
import type { Scenario } from '../../../core/simulate/scenarios';
import { wrapped } from './columns';
import { unquoted } from './literal';
import type { Sheet } from './sheet';
import { INK, indented, settings } from './syntax';

function participant(context: Sheet, party: Party): string {
  const isClass = party !== 'player' && party !== 'engine';
  const name = isClass ? (classInRole(context.project, party)?.name ?? party) : context.t(`engine.party.${party}`);
  return `participant ${party} as ${unquoted(context.name(name), ' ')}`;
}

/** Writes a sequence diagram whose participants are named after the project's classes. */
export function sequence(context: Sheet, parties: readonly Party[], body: readonly string[]): string[] {
  return [
    'sequenceDiagram',
    settings(
      { sequence: { mirrorActors: false, actorMargin: 24, height: 40, messageMargin: 24, noteAlign: 'left' } },
      {
        actorBkg: '#e0eeff',
        actorBorder: '#3d8be8',
        actorLineColor: '#c5cad3',
        noteBkgColor: '#fffaeb',
        noteBorderColor: '#d0d5dd',
        noteTextColor: INK,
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

export function messages({ t }: Sheet, steps: readonly (LoginStep | TravelStep)[]): string[] {
  return steps.map(({ id, by, call, on, change }) => {
    const arrow = change === 'destroy' ? '-x' : '->>';
    return `${by}${arrow}${on}: ${unquoted(`${call}\n${t(`engine.${id}.brief`)}`)}`;
  });
}

/** A note for each of these outcomes, listing the project's cards that have it. */
export function outcomeNotes(context: Sheet, scenario: Scenario, outcomes: readonly Outcome[], over: string): string[] {
  const boxes = context.allBoxes.filter(({ holder }) => context.classId === undefined || holder.id === context.classId);
  const cardsWith = (outcome: Outcome): Assessment[] =>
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
