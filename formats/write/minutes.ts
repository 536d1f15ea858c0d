import { groupBy } from '../../core/collections';
import { isClassKey, subjectText } from '../../core/project/comments';
import { decisionsByItem, openItems } from '../../core/review/progress';
import { describeDecision, reviewLabel, ruleTitle, unresolvedDecisions } from '../../core/review/reviews';
import type { Translator } from '../../messages/translator';
import type { Project } from '../../schemas/project';
import type { AgendaItem, Decision, Review } from '../../schemas/review';
import { paragraph, type Report, type ReportBlock, type ReportCell, type Section, styled } from './tables/report';

type MinutesColumn = 'id' | 'requirement' | 'decision' | 'reason' | 'owner' | 'action' | 'topic';
const WIDTHS: Readonly<Record<MinutesColumn, number>> = {
  id: 8,
  requirement: 44,
  decision: 32,
  reason: 44,
  owner: 16,
  action: 50,
  topic: 24,
};

function section(
  title: string,
  titles: readonly MinutesColumn[],
  rows: readonly ReportCell[][],
  t: Translator,
): Section {
  const columns = titles.map((name) => ({ title: t(`minutes.column.${name}`), width: WIDTHS[name] }));
  const table: ReportBlock = { type: 'table', title, columns, rows: rows.map((cells) => ({ cells })) };
  return { title, blocks: [rows.length > 0 ? table : paragraph(styled('quiet', t('minutes.none')))] };
}

/** The minutes list the attendees, the action items, the decisions and the agenda items that were left open or not reached. */
export function minutesOf(project: Project, review: Review, t: Translator): Report {
  const { attendees, seconds = 0, agenda, decisions } = review;
  const ofProject = new Set(agenda.filter(({ rule }) => rule !== undefined).map(({ id }) => id));
  const idOf = (id: string): string => (ofProject.has(id) || isClassKey(id) ? '' : id);
  const open = openItems(project, review);
  const undone = groupBy(open, ({ id }) => (decisionsByItem(review).has(id) ? 'left-open' : 'unreached'));
  const actions = [...groupBy(decisions, ({ on }) => on).values()].flatMap(unresolvedDecisions);

  const actionRow = ({ on, text, kind, owner, reason }: Decision): ReportCell[] => {
    const what = kind === 'ask' || kind === 'defer' ? kind : 'dispute';
    const action = [[styled('strong', t(`minutes.action.${what}`))], ...(reason ? [[reason]] : [])];
    return [owner ?? t(what === 'ask' ? 'minutes.author' : 'minutes.nobody'), idOf(on), text, action];
  };
  const decisionRow = (each: Decision): ReportCell[] => [
    idOf(each.on),
    each.text,
    describeDecision(each, t),
    each.reason ?? '',
  ];
  const itemRow = ({ id, rule, topic }: AgendaItem): ReportCell[] => [
    idOf(id),
    rule === undefined ? (project.requirements.get(id)?.text ?? subjectText(project, id) ?? '') : ruleTitle(rule, t),
    t(`topic.${topic}`),
  ];

  return {
    title: t('minutes.title', { name: project.name, date: reviewLabel(project, review) }),
    language: t.language,
    lead: [
      paragraph(t('minutes.present', { attendees })),
      paragraph(
        t('minutes.summary', {
          decided: agenda.length - open.length,
          total: agenda.length,
          minutes: Math.ceil(seconds / 60),
        }),
      ),
    ],
    sections: [
      section(t('minutes.actions'), ['owner', 'id', 'requirement', 'action'], actions.map(actionRow), t),
      section(t('minutes.decisions'), ['id', 'requirement', 'decision', 'reason'], decisions.map(decisionRow), t),
      ...(['left-open', 'unreached'] as const).flatMap((how) => {
        const rows = undone.get(how)?.map(itemRow);
        return rows ? section(t(`minutes.${how}`), ['id', 'requirement', 'topic'], rows, t) : [];
      }),
    ],
  };
}
