import { followUpOf, shortfallOf } from '../../core/assistant/brief';
import { PROPOSAL_LIMITS } from '../../core/assistant/limits';
import { readAnswer } from '../../core/assistant/read-answer';
import { classById } from '../../core/project/classes';
import { readFile } from '../../disk/read-file';
import { saveFile } from '../../disk/save-file';
import { decodeText } from '../../formats/read/decode-text';
import { message, type Translator } from '../../messages/translator';
import { UserError } from '../../messages/user-error';
import type { Project } from '../../schemas/project';
import { type AppliedJson, appliedJson, applyAnswer } from '../apply-answer';
import { assertNotAnInput } from '../assert-not-an-input';
import { defineCommand, JSON_FLAG } from '../command';
import type { FindingJson } from '../finding-json';

/** No answer within the limit of characters has more bytes. */
const MAX_BYTES = 8 * 2 ** 20;

export const command = defineCommand({
  summary: 'apply.summary',
  operands: ['FILE', 'PROPOSAL'],
  options: {
    'dry-run': { help: 'apply.option.dry-run' },
    'follow-up': { takes: 'FILE', help: 'apply.option.follow-up' },
    json: JSON_FLAG,
  },
  async run(call) {
    const { t } = call;
    const [path, source, followUpPath] = [call.operand('FILE'), call.operand('PROPOSAL'), call.option('follow-up')];
    if (followUpPath !== undefined) await assertNotAnInput(followUpPath, [path, source]);
    const bytes = source === '-' ? await readStandardInput() : await readFile(source, MAX_BYTES);
    const applied = await applyAnswer(path, readAnswer((await decodeText(bytes)).text), call.flag('dry-run'), call);
    const { plan, outcome } = applied;
    const report = appliedJson(applied, t);
    if (call.flag('json')) await call.printJson(report);
    else await call.print(reportLines(report, outcome.project, path, t));
    if (followUpPath !== undefined) {
      const shortfall = shortfallOf(plan.project, outcome.project, plan.leftOut);
      if (shortfall) await saveFile(followUpPath, followUpOf(outcome.project, shortfall, t));
      else call.note(message('apply.no-follow-up', { path: followUpPath }));
    }
    return 'fine';
  },
});

async function readStandardInput(): Promise<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of process.stdin) {
    chunks.push(chunk);
    size += chunk.length;
    if (size > MAX_BYTES) throw new UserError(message('proposal.too-long', { limit: PROPOSAL_LIMITS.characters }));
  }
  return new Uint8Array(Buffer.concat(chunks));
}

function reportLines(report: AppliedJson, project: Project, path: string, t: Translator): string[] {
  const { saved, mended, changes, leftOut, findings } = report;
  const titled = (title: string, lines: readonly string[]): string[] =>
    lines.length > 0 ? [title, ...lines.map((line) => `  ${line}`), ''] : [];
  const findingLine = ({ severity, requirement, class: id, message: seen, rule }: FindingJson): string =>
    `${severity}: ${requirement ?? classById(project, id)?.name ?? t('compare.project')}: ${seen} [${rule}]`;
  const count = changes.length;
  return [
    ...(mended ? [t('proposal.mended'), ''] : []),
    ...titled(
      t('apply.changes'),
      changes.map(({ kind, description }) => `${kind === 'added' ? '+' : '~'} ${description}`),
    ),
    ...titled(
      t('apply.doubts'),
      changes.flatMap(({ id, doubt }) => (doubt ? `${id}: ${doubt}` : [])),
    ),
    ...titled(t('apply.left-out'), leftOut),
    ...titled(t('apply.lost'), findings.lost.map(findingLine)),
    ...titled(t('apply.gained'), findings.gained.map(findingLine)),
    count === 0 ? t('apply.unchanged') : t(saved ? 'apply.saved' : 'apply.not-saved', { count, path }),
  ];
}
