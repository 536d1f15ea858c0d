import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import { patched } from '../collections';
import { classNameKey, closestName } from '../project/class-names';
import { newClass } from '../project/new-class';
import { classInRole } from '../project/roster';
import { hashOf } from '../suggest/text/hash';
import { capitalise } from '../text';
import { FACTS } from '../unreal/facts';
import { THING_KINDS, type ThingKind } from './thing-kinds';

export interface ClassDraft {
  readonly id: string;
  readonly kind: ThingKind;
  /** The English words of its name. */
  readonly words: readonly string[];
  readonly purpose?: string;
  readonly parent?: ProjectClass;
}

export interface ProposedWithController {
  readonly own: ProjectClass;
  /** The AIController that possesses it, if the project has none yet. */
  readonly controller?: ProjectClass;
}

/** The same thing gets the same id each time, so it is not proposed again after its class was renamed. */
export const stableId = (key: string): string => (hashOf(key) >>> 0).toString(36);

/** The class for a kind of thing, with a free name and the relations that such a thing usually has. */
export function classesOfKind(
  project: Project,
  { id, kind, words, purpose, parent }: ClassDraft,
): ProposedWithController {
  const { base, folder, isRunByAi } = THING_KINDS[kind];
  const isTaken = (name: string): boolean =>
    project.classes.some((each) => classNameKey(each.name) === classNameKey(name));
  const name = closestName(project.name, { id, base, name: FACTS[base].prefix + stemOf(words, kind) }, isTaken);
  const bare = patched<ProjectClass>({ id, base, name, folder }, { purpose });
  if (parent?.base === base) return { own: { ...bare, parent: parent.id } };
  if (isRunByAi) {
    const existing = project.classes.find((each) => each.base === 'AIController');
    const controller = existing ?? { ...newClass(project, 'AIController'), id: stableId('AI'), folder };
    return { own: { ...bare, possessedBy: controller.id }, controller: existing ? undefined : controller };
  }
  const body = classInRole(project, 'Pawn');
  const own = patched(bare, {
    parent: kind === 'hero' && body?.base === base ? body.id : undefined,
    ownedBy: kind === 'weapon' ? body?.id : undefined,
    attachedTo: base === 'ActorComponent' ? body?.id : undefined,
  });
  return { own };
}

/** The class name without its first letter: `HealthComponent`. */
function stemOf(words: readonly string[], kind: ThingKind): string {
  const { suffix = '' } = THING_KINDS[kind];
  const stem = words.map((word) => capitalise(/^[A-Z]{4,}$/.test(word) ? word.toLowerCase() : word)).join('');
  const isComplete = stem.endsWith(suffix) || (kind === 'manager' && /(?:Spawner|Cycle)$/.test(stem));
  return (isComplete ? stem : stem + suffix).replace(/^Npc/, 'NPC').replace(/ScreenWidget$/, 'Widget');
}
