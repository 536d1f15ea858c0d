import { analyse } from '../../../core/analysis/analyse';
import { groupBy } from '../../../core/collections';
import { memberOf, membersOfClass } from '../../../core/contract/member';
import { columnsOf } from '../../../core/contract/table-columns';
import { factsOf } from '../../../core/project/class-facts';
import { classNamesOf } from '../../../core/project/class-names';
import { statedPurposeOf } from '../../../core/project/framework';
import { lineageOf } from '../../../core/project/hierarchy';
import type { Assessment } from '../../../core/rules/finding';
import { normalised } from '../../../core/unreal/needs';
import { message, type Translator } from '../../../messages/translator';
import { UserError } from '../../../messages/user-error';
import type { OutputFile } from '../../../schemas/files';
import type { Project } from '../../../schemas/project';
import type { ProjectClass } from '../../../schemas/project-class';
import { addAbilitySystems } from './ability-system';
import { addFunction, addOverride, addProperty, addResponsibility } from './add-members';
import { addRpcs } from './add-rpcs';
import type { Drafts, WrittenCard } from './class-draft';
import { ClassDraft, type EntryPoint, type PlannedCard, plannedCard } from './class-draft';
import { classFiles } from './class-files';
import { addSetup } from './class-setup';
import { dataTableCsv } from './data-table';

export const isModuleName = (name: string): boolean => /^[A-Za-z]\w*$/.test(name);

export function assertModuleName(module: string): void {
  if (!isModuleName(module)) throw new UserError(message('code.bad-module', { module }));
}

/** The module that a new Unreal project of this name would have. */
export function moduleOf({ name }: Pick<Project, 'name'>): string {
  return (
    name
      .normalize('NFKD')
      .replace(/[^A-Za-z0-9]/g, '')
      .replace(/^\d+/, '') || 'MyGame'
  );
}

/** A header and a source for each class that is not a Blueprint or a Backend. A data table has a header and a CSV. */
export function skeletonOf(project: Project, t: Translator, module = moduleOf(project)): OutputFile[] {
  assertModuleName(module);
  return [...draftsOf(project, t).values()].flatMap((draft) => filesOf(project, draft, module, t));
}

export function filesOf(project: Project, draft: ClassDraft, module: string, t: Translator): OutputFile[] {
  const files = classFiles(draft, `${module.toUpperCase()}_API`, t);
  return draft.isStruct ? [...files, dataTableCsv(draft, columnsOf(project, draft.projectClass))] : files;
}

/** Plans the code of every class that is written in C++. */
export function draftsOf(project: Project, t: Translator): Drafts {
  const drafts = emptyDrafts(project, t);
  const written = new Map<string, WrittenCard>();
  const byClass = groupBy(analyse(project).cards.values(), ({ holder }) => holder?.classId);
  // A child's code depends on its parent's, so parents are written first.
  const parentsFirst = [...drafts.values()].sort((a, b) => a.lineage.length - b.lineage.length);
  for (const draft of parentsFirst) {
    const held = byClass.get(draft.projectClass.id) ?? [];
    const byMember = groupBy(held, ({ requirement: { id } }) => memberOf(project, id)?.declaredBy ?? id);
    for (const [declaredBy, sharing] of byMember) {
      const isDeclaring = ({ requirement }: Assessment): number => Number(requirement.id === declaredBy);
      const card = plannedCard(
        project,
        sharing.toSorted((a, b) => isDeclaring(b) - isDeclaring(a)),
        draft,
        t,
      );
      if (!card) continue;
      draft.cards.push(card);
      const entry = addCard(project, card, written.get(declaredBy), t);
      for (const { requirement, needs } of sharing) {
        if (entry) written.set(requirement.id, { ...card, requirement, needs: normalised(needs), entry });
      }
    }
  }
  addRpcs(project, written, drafts, t);
  for (const draft of parentsFirst) addSetup(project, draft, drafts, t);
  addAbilitySystems(project, drafts, t);
  return drafts;
}

function emptyDrafts(project: Project, t: Translator): Drafts {
  const drafts = new Map<ProjectClass, ClassDraft>();
  for (const [projectClass, name] of classNamesOf(project)) {
    const symbols = membersOfClass(project, projectClass).map(({ symbol }) => symbol);
    const purpose = statedPurposeOf(project, projectClass, t);
    drafts.set(projectClass, new ClassDraft(projectClass, name, purpose, factsOf(project, projectClass), symbols));
  }
  // C++ cannot derive from a Blueprint, so a class takes its nearest ancestor that has code.
  for (const [projectClass, draft] of drafts) {
    const [, parent] = lineageOf(project, projectClass).flatMap((each) => drafts.get(each) ?? []);
    if (parent) draft.deriveFrom(parent);
  }
  return drafts;
}

/** A rule that states a number yields both a tuning property, under the contract's name, and a function that uses it. */
function addCard(
  project: Project,
  card: PlannedCard,
  inherited: WrittenCard | undefined,
  t: Translator,
): EntryPoint | undefined {
  const { draft, needs, requirement } = card;
  const member = memberOf(project, requirement.id);
  if (!member) return addResponsibility(card, t);
  const named = { ...card, member };
  if (inherited) return addOverride(named, inherited, t);
  if (member.isFunction) return addFunction(named, member.symbol, t);
  const property = addProperty(named, t);
  if (needs.kind === 'data' || draft.isStruct) return property;
  return addFunction({ ...card, member: { ...member, type: 'void' } }, draft.claim(`Apply${member.symbol}`), t);
}
