import { answerNeeds } from '../../core/actions/answer-needs';
import { setStatus } from '../../core/actions/card-actions';
import { suggestionFor } from '../../core/analysis/suggest';
import { verdictOn } from '../../core/analysis/verdict';
import { unlessEmpty } from '../../core/collections';
import { memberOf } from '../../core/contract/member';
import { ownerChange, ownerOf } from '../../core/contract/owners';
import { place, placeOnAnswers, setAside } from '../../core/edits/place';
import { titleOfCard } from '../../core/naming/plain-name';
import type { MemberField } from '../../core/naming/propose-member';
import { classOf, isUnplaced } from '../../core/project/classes';
import { type Assessment, openProblems } from '../../core/rules/finding';
import { targetLabel } from '../../core/rules/suggestion';
import { needId } from '../../formats/write/tables/wording';
import type { Translator } from '../../messages/translator';
import type { Base } from '../../schemas/base';
import type { Edit, RequirementChange } from '../../schemas/edit';
import { MAIN_NEED_VALUES, type MainNeed, type Needs } from '../../schemas/needs';
import type { Project } from '../../schemas/project';
import { type Requirement, STATUSES, statusOf } from '../../schemas/requirement';
import { SEVERITIES } from '../../schemas/severity';
import { splitList } from '../ui/fields';
import type { Tone } from '../ui/marks';

/** The data that a cell is rendered from. */
export interface CellContext {
  readonly project: Project;
  readonly card: Assessment;
  readonly t: Translator;
}

export interface CellDisplay {
  readonly text: string;
  /** Where the value comes from, if no person has set it. */
  readonly unset?: 'guess' | 'proposed' | 'inherited';
  readonly base?: Base;
  readonly tone?: Tone;
}

export interface CellChoice {
  readonly label: string;
  readonly base?: Base;
  readonly verdict?: { readonly tone: Tone; readonly text: string };
  readonly checked: boolean;
  /** Clearing the cell makes this choice. */
  readonly isDefault?: boolean;
  edits(project: Project, ids: readonly string[]): Edit | Edit[];
}

interface TextEditor {
  readonly type: 'text';
  /** Whether one edit may apply to all the selected rows. */
  readonly allowsBulkEdit: boolean;
  /** A cell that needs a text cannot be cleared. */
  readonly isRequired?: boolean;
  /** The text for one row of a bulk edit, if it is not simply the typed one. `was` is what the edited cell showed. */
  textInBulk?(requirement: Requirement, typed: string, was: string): string;
  edits(project: Project, ids: readonly string[], text: string): Edit | Edit[];
}

export interface ChoiceEditor {
  readonly type: 'choice';
  readonly allowsBulkEdit: true;
  /** `isSingle` is false when the choice applies to several selected cards. */
  choices(subject: CellContext, isSingle: boolean): CellChoice[];
}

export interface GridColumn {
  /** The minimum width in pixels. */
  readonly width: number;
  /** Whether the column takes a share of the spare width. */
  readonly grows?: boolean;
  readonly code?: boolean;
  content(subject: CellContext): CellDisplay;
  /** A card's sort key, for columns that do not sort alphabetically. */
  rank?(card: Assessment): number;
  readonly editor?: TextEditor | ChoiceEditor;
}

/** Each class in the menu has the same verdict that the board shows during a drag. */
function classChoices({ project, card, t }: CellContext, isSingle: boolean): CellChoice[] {
  const holder = classOf(project, card.requirement);
  const { skip = false } = card.requirement;
  const suggestion = suggestionFor(project, card)?.target;
  const classes = project.classes.map((each): CellChoice => {
    const verdict = isSingle ? verdictOn(project, card, each) : undefined;
    return {
      label: each.name,
      base: each.base,
      verdict: verdict && { tone: verdict.tone, text: t(verdict.headline) },
      checked: isSingle && each === holder,
      edits: (_, ids) => place(ids, each.id),
    };
  });
  if (isSingle && typeof suggestion === 'string') {
    const edits: CellChoice['edits'] = (now, ids) =>
      placeOnAnswers(
        now,
        ids.map((id) => [id, suggestion]),
      );
    classes.push({ label: t('table.new-class', { base: suggestion }), base: suggestion, checked: false, edits });
  }
  return [
    ...classes,
    {
      label: t('contract.unplaced'),
      isDefault: true,
      checked: isSingle && isUnplaced(project, card.requirement),
      edits: (_, ids) => place(ids, undefined),
    },
    { label: t('contract.set-aside'), checked: isSingle && skip, edits: (_, ids) => setAside(ids) },
  ];
}

const classColumn: GridColumn = {
  width: 190,
  content({ project, card, t }) {
    const { requirement } = card;
    if (requirement.partOf) return { text: t('cards.detail-of', { id: requirement.partOf }), unset: 'inherited' };
    const holder = classOf(project, requirement);
    if (holder) return { text: holder.name, base: holder.base };
    if (requirement.skip) return { text: t('contract.set-aside'), unset: 'inherited' };
    const suggestion = suggestionFor(project, card)?.target;
    if (!suggestion) return { text: t('contract.unplaced'), unset: 'inherited' };
    const label = targetLabel(project, suggestion);
    return { text: t('contract.suggested', label), base: label.base, unset: 'guess' };
  },
  editor: { type: 'choice', allowsBulkEdit: true, choices: classChoices },
};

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
  'params',
  'title',
  'kind',
  'about',
  'seenBy',
  'lasts',
  'section',
  'features',
] as const;
export type ColumnId = (typeof COLUMN_IDS)[number];

type TextToFields = (text: string, requirement: Requirement, project: Project) => Omit<RequirementChange, 'id'>;

function textEditor(allowsBulkEdit: boolean, fieldsFrom: TextToFields): TextEditor {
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

function memberColumn(field: MemberField | 'params', width: number): GridColumn {
  return {
    width,
    code: field !== 'value',
    content({ project, card: { requirement } }) {
      const member = memberOf(project, requirement.id);
      if (!member) return { text: requirement[field] ?? '' };
      const tone = field === 'symbol' && member.symbolError ? 'warning' : undefined;
      return { text: member[field] ?? '', unset: requirement[field] === member[field] ? undefined : 'proposed', tone };
    },
    editor: textEditor(true, (text) => ({ [field]: text || null })),
  };
}

function needColumn(name: MainNeed, width: number): GridColumn {
  const answers = MAIN_NEED_VALUES[name].map((value): Needs => ({ [name]: value }));
  return {
    width,
    content({ card: { requirement, needs, certainty }, t }) {
      const id = requirement.partOf === undefined && needId(needs, name);
      return { text: id ? t(id) : '', unset: certainty[name] === 'set' ? undefined : 'guess' };
    },
    rank: ({ needs }) => answers.findIndex((answer) => answer[name] === needs[name]),
    editor: {
      type: 'choice',
      allowsBulkEdit: true,
      choices: ({ card, t }, isSingle) =>
        [...answers, { [name]: undefined }].map(
          (answer: Needs): CellChoice => ({
            label: t(needId(answer, name) ?? 'table.guess-again'),
            isDefault: answer[name] === undefined,
            checked: isSingle && card.requirement.needs?.[name] === answer[name],
            edits: (project, ids) => answerNeeds(project, ids, answer),
          }),
        ),
    },
  };
}

const problemsColumn: GridColumn = {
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

const statusColumn: GridColumn = {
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
        isDefault: value === 'proposed',
        checked: isSingle && value === statusOf(card.requirement),
        edits: (project, ids) => setStatus(project, ids, value),
      })),
  },
};

export const COLUMNS: Readonly<Record<ColumnId, GridColumn>> = {
  id: { width: 72, content: ({ card }) => ({ text: card.requirement.id, unset: 'inherited' }) },
  text: {
    width: 320,
    grows: true,
    content: ({ card }) => ({ text: card.requirement.text }),
    editor: { ...textEditor(false, (text) => ({ text })), isRequired: true },
  },
  class: classColumn,
  problems: problemsColumn,
  status: statusColumn,
  owner: {
    width: 130,
    content: ({ project, card: { requirement } }) => ({
      text: ownerOf(project, requirement),
      unset: requirement.owner ? undefined : 'inherited',
    }),
    editor: textEditor(true, (owner, requirement, project) => ownerChange(project, requirement, owner)),
  },
  symbol: memberColumn('symbol', 180),
  type: memberColumn('type', 116),
  value: memberColumn('value', 80),
  params: memberColumn('params', 180),
  title: {
    width: 180,
    content: ({ card: { requirement } }) => ({
      text: titleOfCard(requirement),
      unset: requirement.title ? undefined : 'proposed',
    }),
    editor: textEditor(false, (text) => ({ title: text || null })),
  },
  kind: needColumn('kind', 84),
  about: needColumn('about', 100),
  seenBy: needColumn('seenBy', 112),
  lasts: needColumn('lasts', 112),
  section: {
    width: 150,
    content: ({ card }) => ({ text: card.requirement.section ?? '' }),
    editor: textEditor(true, (text) => ({ section: text || null })),
  },
  features: {
    width: 130,
    content: ({ card, t }) => ({ text: t('contract.list', { items: card.requirement.tags ?? [] }) }),
    editor: {
      ...textEditor(true, (text) => ({ tags: unlessEmpty(splitList(text)) ?? null })),
      // Each row gains the typed features and loses the deleted ones. It keeps the others that it has.
      textInBulk({ tags = [] }, typed, was) {
        const deleted = new Set(splitList(was).filter((tag) => !splitList(typed).includes(tag)));
        return [...tags.filter((tag) => !deleted.has(tag)), typed].join(',');
      },
    },
  },
};
