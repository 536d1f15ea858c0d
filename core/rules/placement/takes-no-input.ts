import { message } from '../../../messages/translator';
import { placementRule } from '../rule';

/** Input passes through the local player’s controller, its body, widgets and actors that ask for it. */
export const takesNoInput = placementRule({
  id: 'takes-no-input',
  severity: 'error',
  holds: ({ needs, facts }) => needs.kind === 'input' && !facts.takesInput,
  explain: (_card, { base, facts }) => ({
    reason: facts.isAi ? message('because.run-by-ai') : message('because.no-input', { base }),
  }),
  corrections: ['kind.action', 'kind.rule'],
});
