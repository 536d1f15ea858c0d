import { classNamesOf } from '../../../core/code/class-names';
import { memberOf } from '../../../core/contract/member';
import { FACTS, isBody } from '../../../core/framework/facts';
import { groupBy } from '../../../core/group-by';
import { analyse } from '../../../core/judge/analyse';
import { carrierOf, factsOf } from '../../../core/project/classes';
import { gameModeOf, rosterClass } from '../../../core/project/roster';
import { Refusal } from '../../../messages/refusal';
import { message, type Translator } from '../../../messages/translator';
import type { OutputFile } from '../../../schemas/named-bytes';
import type { Project } from '../../../schemas/project';
import type { ProjectClass } from '../../../schemas/project-class';
import { addFunction } from './add-function';
import { addProperty } from './add-property';
import { addRpcs, type WrittenCard } from './add-rpcs';
import { addNetSetup, addPart, addRig, addRoster } from './add-setup';
import { ClassDraft } from './class-draft';
import { classFiles } from './class-files';
import { type Entry, type PlannedCard, plannedCard } from './planned-card';

export const isModuleName = (name: string): boolean => /^[A-Za-z]\w*$/.test(name);

/** The module that a new Unreal project of this name would have. */
export function moduleOf({ name }: Pick<Project, 'name'>): string {
  return (
    name
      .normalize('NFKD')
      .replace(/[^A-Za-z0-9]/g, '')
      .replace(/^\d+/, '') || 'MyGame'
  );
}

/** A header and a source for each class that is not a Blueprint or a Backend. */
export function skeletonOf(project: Project, t: Translator, module = moduleOf(project)): OutputFile[] {
  if (!isModuleName(module)) throw new Refusal(message('code.bad-module', { module }));
  const byClass = groupBy(analyse(project).cards.values(), ({ holder }) => holder?.classId);
  const drafts = new Map<ProjectClass, ClassDraft>();
  const cards = new Map<string, WrittenCard>();
  for (const [projectClass, name] of classNamesOf(project)) {
    const held = byClass.get(projectClass.id) ?? [];
    const symbols = held.map(({ requirement }) => memberOf(project, requirement.id).symbol);
    const draft = new ClassDraft(projectClass, name, factsOf(project, projectClass), symbols);
    drafts.set(projectClass, draft);
    for (const assessment of held) {
      const card = plannedCard(project, assessment, draft, t);
      cards.set(card.requirement.id, { ...card, entry: addCard(card, t) });
    }
  }

  const controller = rosterClass(project, 'PlayerControllerClass');
  addRpcs(project, cards, controller && drafts.get(controller), t);
  const [mode, body] = [gameModeOf(project), rosterClass(project, 'DefaultPawnClass')];
  for (const [projectClass, draft] of drafts) {
    const isActor = FACTS[projectClass.base].prefix === 'A';
    const components = [...drafts.values()].filter(
      (each) => isActor && each !== draft && carrierOf(project, each.projectClass) === projectClass,
    );
    if (projectClass === mode) addRoster(project, draft, drafts, t);
    addNetSetup(
      draft,
      components,
      [...cards.values()].filter((card) => card.draft === draft || components.includes(card.draft)),
    );
    if (isBody(FACTS[projectClass.base]) && (projectClass.rig || projectClass === body)) addRig(draft);
    for (const component of components) addComponent(draft, component);
  }
  return [...drafts.values()].flatMap((draft) => classFiles(draft, `${module.toUpperCase()}_API`, t));
}

/**
 * A rule that states a number yields both a tuning property, under the contract's name, and a function that uses it.
 */
function addCard(card: PlannedCard, t: Translator): Entry {
  const { needs, member, requirement, draft } = card;
  if (needs.kind === 'data') return addProperty(card, t);
  const namesNumber = member.type !== 'void' && (requirement.type || !requirement.symbol);
  if (!namesNumber) return addFunction(card, member.symbol, t);
  addProperty(card, t);
  return addFunction(card, draft.claim(`Apply${member.symbol}`), t);
}

function addComponent(actor: ClassDraft, component: ClassDraft): void {
  const name = addPart(actor, component.name, component.stem.replace(/^(?=\d|_)/, 'Part'), `${component.stem}.h`);
  if (component.copies.length > 0)
    actor.copies.push((destination) => `${name}->${component.local('CopyProperties')}(${destination}->${name});`);
  if (component.resets.length > 0) actor.resets.push(`${name}->${component.local('Reset')}();`);
}
