import type { Game } from '../../schemas/game';
import type { Needs } from '../../schemas/needs';
import { decide } from '../framework/tree';
import { type DecidingNeed, possibilities } from './possibilities';

/**
 * Finds the first open question of the decision tree whose answer could change the class. Few
 * values are constants, and few outlive a reconnect but not a life, so those are asked only if they were `suspected`.
 */
export function nextQuestion(answers: Needs, suspected: Needs, game: Game): DecidingNeed | undefined {
  if (!answers.kind) return 'kind';
  const reconnect = answers.lasts === 'body' ? suspected.reconnect : true;
  const { open, cases } = possibilities(answers, { walks: false, ai: true, reconnect, changedBy: suspected.changedBy });
  return open.find((name) => {
    const values = [...new Set(cases.map((needs) => needs[name]))];
    return cases.some(
      (needs) => new Set(values.map((value) => decide({ ...needs, [name]: value }, game).best)).size > 1,
    );
  });
}
