import type { Project } from '../../schemas/project';
import type { ProjectClass } from '../../schemas/project-class';
import { patched } from '../collections';
import { classNameKey, closestName } from '../project/class-names';
import { classById } from '../project/classes';
import { plainName } from '../project/new-class';
import { classInRole } from '../project/roster';
import { hashOf } from '../suggest/text/hash';
import { capitalise, uniqueName } from '../text';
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

/** Makes classes that fit a project and each other: each has a free name, and the enemies share one AIController. */
export class ClassMaker {
  readonly #project: Project;
  readonly #takenNames: Set<string>;
  readonly #body: ProjectClass | undefined;
  #controller: ProjectClass | undefined;

  constructor(project: Project) {
    this.#project = project;
    this.#takenNames = new Set(project.classes.map(({ name }) => classNameKey(name)));
    this.#body = classInRole(project, 'Pawn');
    this.#controller = project.classes.find(({ base }) => base === 'AIController');
  }

  /** The class for a kind of thing, with the relations that such a thing usually has. */
  make({ id, kind, words, purpose, parent }: ClassDraft): ProposedWithController {
    const { base, folder, isRunByAi } = THING_KINDS[kind];
    const name = FACTS[base].prefix + stemOf(words, kind);
    const bare = this.#withFreeName(patched<ProjectClass>({ id, base, name, folder }, { purpose }));
    if (parent?.base === base) return { own: { ...bare, parent: parent.id } };
    if (isRunByAi) return this.#withController(bare);
    const body = this.#body;
    const own = patched(bare, {
      parent: kind === 'hero' && body?.base === base ? body.id : undefined,
      ownedBy: kind === 'weapon' ? body?.id : undefined,
      attachedTo: base === 'ActorComponent' ? body?.id : undefined,
    });
    return { own };
  }

  #withController(body: ProjectClass): ProposedWithController {
    if (this.#controller) return { own: { ...body, possessedBy: this.#controller.id } };
    // An earlier proposal may have been given another base.
    const id = uniqueName(stableId('AI'), (each) => classById(this.#project, each) !== undefined);
    const name = plainName(this.#project.name, 'AIController');
    this.#controller = this.#withFreeName({ id, base: 'AIController', name, folder: body.folder });
    return { own: { ...body, possessedBy: id }, controller: this.#controller };
  }

  #withFreeName(wanted: ProjectClass): ProjectClass {
    const name = closestName(this.#project.name, wanted, (each) => this.#takenNames.has(classNameKey(each)));
    this.#takenNames.add(classNameKey(name));
    return { ...wanted, name };
  }
}

/** The class name without its first letter: `HealthComponent`. A term with no Latin letters is named for its kind. */
function stemOf(words: readonly string[], kind: ThingKind): string {
  const { suffix = '' } = THING_KINDS[kind];
  const cased = words.map((word) => capitalise(/^[A-Z]{4,}$/.test(word) ? word.toLowerCase() : word));
  const stem = cased.join('') || suffix || capitalise(kind);
  if (kind === 'save' && stem.startsWith('Sav')) return 'SaveGame';
  const isComplete = stem.endsWith(suffix) || (kind === 'manager' && /(?:Spawner|Cycle)$/.test(stem));
  return (isComplete ? stem : stem + suffix).replace(/^Npc/, 'NPC').replace(/ScreenWidget$/, 'Widget');
}
