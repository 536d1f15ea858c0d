import { analyse } from '../../core/analysis/analyse';
import { placeAsSuggested } from '../../core/analysis/suggest';
import { applyEdits } from '../../core/edits/apply-edits';
import { newProject } from '../../core/project/new-project';
import { message } from '../../messages/translator';
import { UserError } from '../../messages/user-error';
import { DEFAULT_GAME, NET_MODES, TRAVEL_MODES } from '../../schemas/game';
import type { Project } from '../../schemas/project';
import { defineCommand, JSON_FLAG, OUTPUT } from '../command';
import { explanationLines, explanationOf } from '../explanation';

const ID = 'R-1';

export const command = defineCommand({
  summary: 'ask.summary',
  operands: ['TEXT'],
  options: {
    section: { takes: 'HEADING', help: 'ask.option.section' },
    net: { takes: NET_MODES, help: 'ask.option.net' },
    travel: { takes: TRAVEL_MODES, help: 'ask.option.travel' },
    json: JSON_FLAG,
    output: OUTPUT,
  },
  async run({ t, operand, option, choice, flag, print, printJson }) {
    const text = operand('TEXT').trim();
    if (text === '') throw new UserError(message('ask.no-text'));
    const empty = newProject('', {
      net: choice('net', NET_MODES) ?? DEFAULT_GAME.net,
      travel: choice('travel', TRAVEL_MODES) ?? DEFAULT_GAME.travel,
    });
    const requirements = [{ id: ID, text, section: option('section') }];
    const project = placedOnAnswer(applyEdits(empty, [{ type: 'add-requirements', requirements }]));
    const cards = [...analyse(project).cards.values()];
    if (flag('json')) await printJson({ requirements: cards.map((card) => explanationOf(project, card, t)) });
    else await print(cards.flatMap((card) => explanationLines(project, card, t)));
    return 'fine';
  },
});

/** Places the card on its suggested class, because only a placed card has duties. */
function placedOnAnswer(project: Project): Project {
  return applyEdits(
    project,
    placeAsSuggested(
      project,
      [...analyse(project).cards.values()].filter(({ requirement }) => requirement.id === ID),
    ),
  );
}
