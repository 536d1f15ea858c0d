import { analyse } from '../../core/analysis/analyse';
import { fieldLabels } from '../../core/compare/field-labels';
import { message } from '../../messages/translator';
import { UserError } from '../../messages/user-error';
import { defineCommand, JSON_FLAG, OUTPUT } from '../command';
import { explanationLines, explanationOf } from '../explanation';
import { loadProject } from '../load-project';

export const command = defineCommand({
  summary: 'explain.summary',
  operands: ['FILE', '[ID…]'],
  options: { json: JSON_FLAG, output: OUTPUT },
  async run(call) {
    const { t } = call;
    const name = call.operand('FILE');
    const project = await loadProject(name, call);
    const { cards } = analyse(project);
    const ids = call.operands('[ID…]');
    const asked = (ids.length > 0 ? ids : [...cards.keys()]).map((id) => {
      const card = cards.get(id);
      if (!card) throw new UserError(message('explain.no-such-card', { id, name }));
      return card;
    });
    if (call.flag('json')) {
      await call.printJson({ requirements: asked.map((card) => explanationOf(project, card, t)) });
      return 'fine';
    }
    const labels = fieldLabels([project], t);
    const lines = asked.flatMap((card) => [
      '',
      `${card.requirement.id}  ${card.requirement.text}`,
      `  ${t('explain.place', { place: labels.place(card.requirement) })}`,
      ...explanationLines(project, card, t).map((line) => `  ${line}`),
    ]);
    await call.print(asked.length > 0 ? lines.slice(1) : [t('explain.no-cards', { name })]);
    return 'fine';
  },
});
