import { isUnderGameModeBase } from '../../../core/engine/match-states';
import { ARRIVAL_STEPS, DEPARTURE_STEPS, HANDOVER_STEPS } from '../../../core/engine/travel-steps';
import { isWhatIf } from '../../../core/simulate/scenarios';
import { unquoted } from './literal';
import { messages, outcomeNotes, sequence } from './sequence';
import type { Sheet } from './sheet';
import { indented } from './syntax';

/**
 * Draws seamless travel for one player, with the same or a different PlayerController class, and what happens to the
 * project's cards.
 */
export function travel(context: Sheet): string[] {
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
      ...messages(context, DEPARTURE_STEPS),
      ...handover,
      ...messages(context, ARRIVAL_STEPS),
      ...outcomeNotes(context, 'seamless-travel', ['copied', 'kept', 'lost', 'stale'], 'GameMode,Pawn'),
    ],
  );
}
