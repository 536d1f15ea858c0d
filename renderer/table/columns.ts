import { memberOf } from '../../core/contract/member';
import { ownerChange, ownerOf } from '../../core/contract/owners';
import type { MemberField } from '../../core/contract/propose-member';
import { unlessEmpty } from '../../core/edits/unless-empty';
import { answerNeeds } from '../../core/judge/confirm-needs';
import { openProblems } from '../../core/judge/open-problems';
import { setStatus } from '../../core/judge/set-status';
import { needId } from '../../formats/write/tables/wording';
import type { RequirementChange } from '../../schemas/edit';
import { MAIN_NEED_VALUES, type MainNeed, type Needs } from '../../schemas/needs';
import { type Project, SEVERITIES } from '../../schemas/project';
import { type Requirement, STATUSES, statusOf } from '../../schemas/requirement';
import { splitList } from '../ui/split-list';
import { classColumn } from './class-column';
import type { Choice, Column, TextEditor } from './column';

export const COLUMN_IDS = [
  'id',
  'text',
  'class',
  'problems',
  'status',
  'owner',
  'symbol',
  'type',
  'value',
  'kind',
  'about',
  'seenBy',
  'lasts',
  'section',
  'features',
] as const;
export type ColumnId = (typeof COLUMN_IDS)[number];

type Typed = (text: string, requirement: Requirement, project: Project) => Omit<RequirementChange, 'id'>;

function typing(allowsBulkEdit: boolean, fieldsFrom: Typed): TextEditor {
  return {
    type: 'text',
    allowsBulkEdit,
    edits(project, ids, text) {
      const cards = ids.flatMap((id) => project.requirements.get(id) ?? []);
      const changes = cards.map((each) => ({ ...fieldsFrom(text.trim(), each, project), id: each.id }));
      return { type: 'change-requirements', changes };
    },
  };
}

function memberColumn(field: MemberField, width: number): Column {
  return {
    width,
    code: field !== 'value',
    content({ project, card: { requirement } }) {
      if (requirement.skip) return { text: '' };
      const member = memberOf(project, requirement.id);
      const tone = field === 'symbol' && member.symbolError ? 'warning' : undefined;
      return { text: member[field], unset: requirement[field] === member[field] ? undefined : 'proposed', tone };
    },
    editor: typing(field !== 'symbol', (text) => ({ [field]: text || null })),
  };
}

function needColumn(name: MainNeed, width: number): Column {
  const answers = MAIN_NEED_VALUES[name].map((value): Needs => ({ [name]: value }));
  return {
    width,
    content({ card: { needs, certainty }, t }) {
      const id = needId(needs, name);
      return { text: id ? t(id) : '', unset: certainty[name] === 'set' ? undefined : 'guess' };
    },
    rank: ({ needs }) => answers.findIndex((answer) => answer[name] === needs[name]),
    editor: {
      type: 'choice',
      allowsBulkEdit: true,
      choices: ({ card, t }, isSingle) =>
        [...answers, { [name]: undefined }].map(
          (answer: Needs): Choice => ({
            label: t(needId(answer, name) ?? 'table.guess-again'),
            checked: isSingle && card.requirement.needs?.[name] === answer[name],
            edits: (project, ids) => answerNeeds(project, ids, answer),
          }),
        ),
    },
  };
}

const problems: Column = {
  width: 230,
  grows: true,
  content({ card, t }) {
    const { findings, unchecked } = card;
    const open = openProblems(card);
    if (open[0]) return { text: open.map(({ message }) => t(message)).join(' '), tone: open[0].severity };
    if (unchecked) return { text: t('contract.unchecked', { question: t(`need.${unchecked}`) }), tone: 'unknown' };
    const waivers = findings.flatMap(({ waiver }) => (waiver ? t('contract.waived', waiver) : []));
    return { text: waivers.join(' '), unset: 'inherited' };
  },
  rank(card) {
    const [worst] = openProblems(card);
    return worst ? SEVERITIES.indexOf(worst.severity) : SEVERITIES.length + (card.unchecked ? 0 : 1);
  },
};

const status: Column = {
  width: 92,
  content: ({ card: { requirement }, t }) => ({
    text: t(`status.${statusOf(requirement)}`),
    unset: requirement.status ? undefined : 'inherited',
  }),
  rank: ({ requirement }) => STATUSES.indexOf(statusOf(requirement)),
  editor: {
    type: 'choice',
    allowsBulkEdit: true,
    choices: ({ card, t }, isSingle) =>
      STATUSES.map((value) => ({
        label: t(`status.${value}`),
        checked: isSingle && value === statusOf(card.requirement),
        edits: (project, ids) => setStatus(project, ids, value),
      })),
  },
};

export const COLUMNS: Readonly<Record<ColumnId, Column>> = {
  id: { width: 72, content: ({ card }) => ({ text: card.requirement.id, unset: 'inherited' }) },
  text: {
    width: 320,
    grows: true,
    content: ({ card }) => ({ text: card.requirement.text }),
    editor: typing(false, (text) => (text ? { text } : {})),
  },
  class: classColumn,
  problems,
  status,
  owner: {
    width: 130,
    content: ({ project, card: { requirement } }) => ({
      text: ownerOf(project, requirement),
      unset: requirement.owner ? undefined : 'inherited',
    }),
    editor: typing(true, (owner, requirement, project) => ownerChange(project, requirement, owner)),
  },
  symbol: memberColumn('symbol', 180),
  type: memberColumn('type', 116),
  value: memberColumn('value', 80),
  kind: needColumn('kind', 84),
  about: needColumn('about', 100),
  seenBy: needColumn('seenBy', 112),
  lasts: needColumn('lasts', 112),
  section: {
    width: 150,
    content: ({ card }) => ({ text: card.requirement.section ?? '' }),
    editor: typing(true, (text) => ({ section: text || null })),
  },
  features: {
    width: 130,
    content: ({ card, t }) => ({ text: t('contract.list', { items: card.requirement.tags ?? [] }) }),
    editor: typing(true, (text) => ({ tags: unlessEmpty(splitList(text)) ?? null })),
  },
};
