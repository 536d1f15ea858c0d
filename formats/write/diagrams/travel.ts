import { isUnderGameModeBase } from '../../../core/engine/match-states';
import { ARRIVAL_STEPS, DEPARTURE_STEPS, HANDOVER_STEPS } from '../../../core/engine/travel-steps';
import { isWhatIf } from '../../../core/simulate/scenarios';
import { unquoted } from './literal';
import { messages, outcomeNotes, sequence } from './sequence';
import type { Sheet } from './sheet';
import { indented } from './syntax';

/** Seamless travel for one player, in both controller cases, and what becomes of the project's cards. */
export function travel(sheet: Sheet): string[] {
  const { project, t } = sheet;
  const other = messages(sheet, HANDOVER_STEPS.other);
  const handover = isUnderGameModeBase(project)
    ? other
    : [
        `alt ${unquoted(t('engine.controller.other'))}`,
        ...indented(other),
        `else ${unquoted(t('engine.controller.same'))}`,
        ...indented(messages(sheet, HANDOVER_STEPS.same)),
        'end',
      ];
  const whatIf = isWhatIf('seamless-travel', project.game)
    ? [`Note over engine,Pawn: ${unquoted(t('simulate.what-if'))}`]
    : [];

  return sequence(
    sheet,
    ['engine', 'GameMode', 'GameState', 'PlayerController', 'PlayerState', 'HUD', 'Pawn'],
    [
      ...whatIf,
      ...messages(sheet, DEPARTURE_STEPS),
      ...handover,
      ...messages(sheet, ARRIVAL_STEPS),
      ...outcomeNotes(sheet, 'seamless-travel', ['copied', 'kept', 'lost', 'stale'], 'GameMode,Pawn'),
    ],
  );
}
