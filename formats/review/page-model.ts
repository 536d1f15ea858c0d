import { analyse } from '../../core/analysis/analyse';
import { rankClasses } from '../../core/analysis/rank-classes';
import { suggestionFor } from '../../core/analysis/suggest';
import type { Verdict } from '../../core/analysis/verdict';
import { groupBy } from '../../core/collections';
import { digestOf } from '../../core/contract/digest';
import { ownerOf } from '../../core/contract/owners';
import { classOf } from '../../core/project/classes';
import { quotationOf, subjectKey } from '../../core/project/comments';
import { samplesOf } from '../../core/review/same-project';
import type { Assessment } from '../../core/rules/finding';
import type { Translator } from '../../messages/translator';
import { ANSWERS_EXTENSION, ANSWERS_VERSION, type AnswersFile, type ReviewerAnswer } from '../../schemas/answers';
import type { CommentSubject, NamedClass } from '../../schemas/comment';
import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import { fileStem } from '../write/file-names';

export interface PageSection {
  /** A class, or the cards that are in none. */
  readonly of: ProjectClass | 'unplaced' | 'aside';
  readonly cards: readonly Assessment[];
}

/** What a review page shows: the whole project, or one assignee's part. A detail is shown under its card. */
export function sectionsOf(project: Project, owner?: string): PageSection[] {
  const cards = [...analyse(project).cards.values()].filter(
    ({ requirement }) => requirement.partOf === undefined && (!owner || ownerOf(project, requirement) === owner),
  );
  const placed = groupBy(
    cards,
    ({ requirement }): PageSection['of'] => classOf(project, requirement) ?? (requirement.skip ? 'aside' : 'unplaced'),
  );
  return [...project.classes, 'unplaced' as const, 'aside' as const]
    .filter((of) => placed.has(of) || (typeof of === 'object' && (!owner || of.owner === owner)))
    .map((of) => ({ of, cards: placed.get(of) ?? [] }));
}

/** The class that Septet suggests for an unplaced card, if the project has it. */
export function suggestedClass(project: Project, card: Assessment): ProjectClass | undefined {
  const target = card.holder || card.requirement.skip ? undefined : suggestionFor(project, card)?.target;
  return typeof target === 'object' ? target : undefined;
}

export interface PageSubject {
  /** The browser keeps its answer under this, which is the same on every page that shows it as it is here. */
  readonly key: string;
  /** The part of an answer that says what it is about. */
  readonly about: Pick<ReviewerAnswer, 'of' | 'on' | 'quote' | 'seenIn'>;
  /** A card's other classes, the likeliest first, each with its verdict. Both are indexes. */
  readonly ranking: readonly (readonly [projectClass: number, verdict: number])[];
}

export interface PageVerdict {
  readonly tone: Verdict['tone'];
  readonly headline: string;
  readonly reason: string;
}

/** Everything that the page's script knows. */
export interface PageData {
  /** The browser keeps the answers under this. A page of other cards has its own, and one in another language does not. */
  readonly storageKey: string;
  /** How the storage key of every page of this project starts. */
  readonly storagePrefix: string;
  readonly file: Omit<AnswersFile, 'reviewer' | 'answers'>;
  readonly fileName: { readonly stem: string; readonly extension: string };
  readonly classes: readonly (NamedClass & { readonly base: string })[];
  readonly verdicts: readonly PageVerdict[];
  /** In the order of the page's `data-subject` elements. */
  readonly subjects: readonly PageSubject[];
}

export function pageDataOf(project: Project, sections: readonly PageSection[], t: Translator): PageData {
  const positions = new Map(project.classes.map((each, index) => [each, index]));
  // Thousands of verdicts have a few dozen wordings between them.
  const verdicts = new Map<string, PageVerdict & { index: number }>();
  const verdictIndex = ({ tone, headline, reason }: Verdict): number => {
    const worded = { tone, headline: t(headline), reason: t(reason) };
    const key = JSON.stringify(worded);
    const entry = verdicts.get(key) ?? { ...worded, index: verdicts.size };
    verdicts.set(key, entry);
    return entry.index;
  };
  const identityOf = (subject: CommentSubject): Pick<PageSubject, 'key' | 'about'> => {
    const about = { ...subject, quote: '', ...quotationOf(project, subject) };
    return { key: `${subjectKey(subject)} ${digestOf(JSON.stringify(about))}`, about };
  };
  const cardSubject = (card: Assessment): PageSubject => ({
    ...identityOf({ of: 'card', on: card.requirement.id }),
    ranking: rankClasses(project, [card])
      .filter(({ projectClass }) => projectClass.id !== card.holder?.classId)
      .map(({ projectClass, verdict }) => [positions.get(projectClass) ?? 0, verdictIndex(verdict)]),
  });
  const subjects = sections.flatMap(({ of, cards }) => [
    ...(typeof of === 'object' ? [{ ...identityOf({ of: 'class', on: of.id }), ranking: [] }] : []),
    ...cards.map(cardSubject),
  ]);
  const classes = project.classes.map(({ id, name, base }) => ({ id, name, base }));
  const samples = samplesOf(sections.flatMap(({ cards }) => cards.map(({ requirement }) => requirement)));
  const storagePrefix = `septet review ${digestOf(project.name)} `;
  return {
    storageKey: storagePrefix + digestOf(JSON.stringify([classes, subjects.map(({ key }) => key)])),
    storagePrefix,
    file: { septetAnswers: ANSWERS_VERSION, project: project.name, samples },
    fileName: { stem: fileStem(project.name), extension: ANSWERS_EXTENSION },
    classes,
    verdicts: Array.from(verdicts.values(), ({ index, ...verdict }) => verdict),
    subjects,
  };
}
