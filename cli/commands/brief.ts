import { briefOf } from '../../core/assistant/brief';
import { message } from '../../messages/translator';
import { briefScopeOf } from '../brief-scope';
import { defineCommand, OUTPUT } from '../command';
import { loadProject } from '../load-project';

export const command = defineCommand({
  summary: 'brief.summary',
  operands: ['FILE', '[ID…]'],
  options: {
    section: { takes: 'HEADING', help: 'brief.option.section' },
    problems: { help: 'brief.option.problems' },
    part: { takes: 'N', help: 'brief.option.part' },
    output: OUTPUT,
  },
  async run(call) {
    const { option } = call;
    const scope = briefScopeOf({
      section: option('section'),
      ids: call.operands('[ID…]'),
      problems: call.flag('problems'),
    });
    const part = option('part') === undefined ? undefined : Number(option('part'));
    const { text, parts } = briefOf(await loadProject(call.operand('FILE'), call), scope, call.t, part);
    if (part === undefined && parts > 1) call.note(message('brief.long', { count: parts }));
    await call.print(text.trimEnd().split('\n'));
    return 'fine';
  },
});
