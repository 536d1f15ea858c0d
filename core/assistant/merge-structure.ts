import { message } from '../../messages/translator';
import type { Base } from '../../schemas/base';
import type { ClassChange, Edit } from '../../schemas/edit';
import type { GameMap } from '../../schemas/maps';
import type { Project } from '../../schemas/project';
import { type ProjectClass, ROSTER_SLOTS } from '../../schemas/project-class';
import { idsOf, patched, sortedBy } from '../collections';
import { digestOf } from '../contract/digest';
import { applyEdit } from '../edits/apply-edits';
import { closestName } from '../project/class-names';
import { classById } from '../project/classes';
import { attachedToValue, relationChoices } from '../project/relation-choices';
import { SLOT_BASES } from '../project/roster';
import { uniqueName } from '../text';
import { FACTS, isGameMode } from '../unreal/facts';
import { baseNamed, classesNamed, nameKeyOf } from './find-class';
import { type Entry, looseKey, type Proposal } from './proposal';
import type { LeaveOut } from './read-answer';

/** Where in a proposal a reference stands. */
interface Mention {
  readonly subject: string;
  readonly field: string;
}

/** Entries with a known id go first, so that the others are matched against the new names that these give. */
function knownFirst<Given extends { id?: string }>(
  entries: readonly Given[],
  known: readonly { id: string }[],
): Given[] {
  const ids = idsOf(known);
  return sortedBy(entries, ({ id = '' }) => (ids.has(id) ? 0 : 1));
}

/** Merges a proposal's game, classes, maps and travels into a project, and then knows the classes by the proposal's words. */
export class StructureMerge {
  readonly #classIds = new Map<string, string>();
  readonly #mapIds = new Map<string, string>();

  constructor(
    public project: Project,
    { game, classes, maps, travels }: Proposal,
    private readonly leaveOut: LeaveOut,
  ) {
    this.#edit({ type: 'change-settings', change: { game: { ...project.game, ...game } } });
    const defined = this.#defineAll(classes);
    for (const entry of knownFirst(maps, project.maps ?? [])) this.#mergeMap(entry);
    for (const entry of travels) this.#mergeTravel(entry);
    for (const [entry, id] of defined) this.#relate(entry, id);
    for (const [entry, id] of defined) this.#describe(entry, id, classById(project, id));
  }

  /** The class that a word means. If it means none or several, the reference is left out. */
  classNamed(target: string, mention: Mention): ProjectClass | undefined {
    const meant = this.#classesNamed(target);
    if (meant.length === 1) return meant[0];
    const names = meant.map(({ name }) => name);
    this.leaveOut(message(meant.length > 1 ? 'left-out.unclear' : 'left-out.unknown', { ...mention, target, names }));
    return undefined;
  }

  #classesNamed(word: string): ProjectClass[] {
    const known = classById(this.project, this.#classIds.get(word));
    return known ? [known] : classesNamed(this.project, word);
  }

  #edit(edit: Edit): void {
    this.project = applyEdit(this.project, edit);
  }

  #change(change: ClassChange): void {
    this.#edit({ type: 'change-class', change });
  }

  /** A class without a base waits for its parent. */
  #defineAll(entries: readonly Entry<'classes'>[]): Map<Entry<'classes'>, string> {
    const defined = new Map<Entry<'classes'>, string>();
    let waiting = knownFirst(entries, this.project.classes);
    let hasProgressed = true;
    while (hasProgressed) {
      for (const entry of waiting) {
        const id = this.#define(entry);
        if (id !== undefined) defined.set(entry, id);
      }
      hasProgressed = waiting.some((each) => defined.has(each));
      waiting = waiting.filter((each) => !defined.has(each));
    }
    for (const { id, name, base } of waiting) {
      const subject = name ?? id;
      this.leaveOut(subject ? message('left-out.no-base', { subject, base }) : message('left-out.nameless'));
    }
    return defined;
  }

  #define(entry: Entry<'classes'>): string | undefined {
    const word = entry.id ?? entry.name;
    if (word === undefined) return undefined;
    const stated = baseNamed(entry.base);
    const known = this.#knownClass(entry, stated);
    if (known) {
      this.#change({ id: known.id, name: entry.name ?? known.name, base: stated ?? known.base });
      for (const each of [word, known.name]) this.#classIds.set(each, known.id);
      return known.id;
    }
    const parents = this.#classesNamed(entry.parent ?? entry.base ?? '');
    const base = stated ?? baseNamed(entry.parent) ?? (parents.length === 1 ? parents[0]?.base : undefined);
    if (!base) return undefined;
    const name = entry.name ?? closestName(this.project.name, { id: word, base, name: word }, () => false);
    // The id follows from the name, so that a dry run, a preview and the real thing agree on it.
    const id = uniqueName(digestOf(`${base} ${name}`), (each) => classById(this.project, each) !== undefined);
    this.#edit({ type: 'add-class', class: { id, base, name } });
    this.#classIds.set(word, id);
    return id;
  }

  /** A class under another id is the same class if it has the same name, which is why a proposal adds nothing twice. */
  #knownClass({ id, name }: Entry<'classes'>, base: Base | undefined): ProjectClass | undefined {
    const { classes } = this.project;
    const word = name ?? id ?? '';
    const isOfBase = (each: ProjectClass): boolean => base === undefined || each.base === base;
    const [only, ...others] = base === undefined && name === undefined ? classesNamed(this.project, word) : [];
    return (
      classById(this.project, id) ??
      classes.find((each) => each.name === word) ??
      classes.find((each) => each.name === id) ??
      classes.find((each) => name === undefined && each.assistant?.id === id && isOfBase(each)) ??
      classes.find((each) => nameKeyOf(each.name) === nameKeyOf(word) && isOfBase(each)) ??
      (others.length === 0 ? only : undefined)
    );
  }

  /** C++ programmers call a parent class its base, and the engine's class its parent. */
  #parentWord({ parent, base }: Entry<'classes'>, id: string): string | undefined {
    // An id such as "playerState" reads like a base too.
    const isOtherClass = (word: string): boolean =>
      (this.#classIds.get(word) ?? classById(this.project, word)?.id ?? id) !== id;
    if (parent !== undefined && (!baseNamed(parent) || (parent !== base && isOtherClass(parent)))) return parent;
    return baseNamed(base) ? undefined : base;
  }

  #relate(entry: Entry<'classes'>, id: string): void {
    const relations = { ...entry, parent: this.#parentWord(entry, id) };
    for (const field of ['parent', 'possessedBy', 'ownedBy', 'attachedTo'] as const) {
      const self = classById(this.project, id);
      const words = [relations[field] ?? []].flat();
      if (!self || words.length === 0) continue;
      const choices = relationChoices(this.project, self, field);
      const ids = words.flatMap((word) => this.#fitting(self, field, word, (each) => choices.includes(each)) ?? []);
      if (ids.length > 0) this.#change({ id, [field]: attachedToValue(ids) });
    }
    for (const slot of ROSTER_SLOTS) {
      const [self, word] = [classById(this.project, id), entry.roster?.[slot]];
      if (!self || word === undefined) continue;
      const fits = ({ base }: ProjectClass): boolean => isGameMode(FACTS[self.base]) && SLOT_BASES[slot].includes(base);
      const named = this.#fitting(self, slot, word, fits);
      if (named) this.#change({ id, roster: { ...self.roster, [slot]: named } });
    }
  }

  #fitting(
    { name: subject }: { readonly name: string },
    field: string,
    word: string,
    fits: (target: ProjectClass) => boolean,
  ): string | undefined {
    const target = this.classNamed(word, { subject, field });
    if (!target || fits(target)) return target?.id;
    this.leaveOut(message('left-out.misfit', { subject, field, target: target.name, base: target.base }));
    return undefined;
  }

  /** A list only grows, since a proposal deletes nothing. */
  #describe(entry: Entry<'classes'>, id: string, original: ProjectClass | undefined): void {
    const self = classById(this.project, id);
    if (!self) return;
    const { purpose = self.purpose, folder = self.folder, owner = self.owner, why = original?.assistant?.why } = entry;
    const maps = entry.maps?.flatMap((word) => this.#mapNamed(word, { subject: self.name, field: 'maps' })?.id ?? []);
    const rows = new Map(self.rows?.map((row) => [row.name, row]));
    if (entry.rows && self.base !== 'DataTable') {
      this.leaveOut(message('left-out.field', { subject: self.name, field: 'rows' }));
    } else {
      for (const { name, values } of entry.rows ?? []) {
        rows.set(name, { ...rows.get(name), name, values: { ...rows.get(name)?.values, ...values } });
      }
    }
    const alias = original ? original.assistant?.id : entry.id;
    const described = patched(self, {
      purpose,
      folder,
      owner,
      blueprint: entry.blueprint === undefined ? self.blueprint : entry.blueprint || undefined,
      maps: maps?.length ? [...new Set([...(self.maps ?? []), ...maps])] : self.maps,
      rows: rows.size > 0 ? [...rows.values()] : self.rows,
      assistant: patched({ set: [], ...original?.assistant }, { why, id: alias }),
    });
    this.project = { ...this.project, classes: this.project.classes.map((each) => (each === self ? described : each)) };
  }

  #knownMap(word: string | undefined): GameMap | undefined {
    const { maps = [] } = this.project;
    if (word === undefined) return undefined;
    const id = this.#mapIds.get(word) ?? word;
    return maps.find((each) => each.id === id) ?? maps.find(({ name }) => looseKey(name) === looseKey(word));
  }

  #mapNamed(target: string | undefined, mention: Mention): GameMap | undefined {
    const map = this.#knownMap(target);
    if (!map) this.leaveOut(message('left-out.unknown-map', { ...mention, target: target ?? '' }));
    return map;
  }

  #mergeMap(entry: Entry<'maps'>): void {
    const { maps = [] } = this.project;
    const known = maps.find(({ id }) => id === entry.id) ?? this.#knownMap(entry.name ?? entry.id);
    const name = entry.name ?? known?.name ?? entry.id;
    if (name === undefined) {
      this.leaveOut(message('left-out.nameless'));
      return;
    }
    const id = known?.id ?? uniqueName(digestOf(name), (taken) => maps.some((each) => each.id === taken));
    const mode = entry.mode && this.#fitting({ name }, 'mode', entry.mode, ({ base }) => isGameMode(FACTS[base]));
    const map = { id, name, ...(mode && { mode }), ...(entry.net && { net: entry.net }) };
    this.#edit(known ? { type: 'change-map', change: map } : { type: 'add-map', map });
    this.#mapIds.set(entry.id ?? name, id);
  }

  #mergeTravel(entry: Entry<'travels'>): void {
    const subject = `${entry.from ?? '?'} → ${entry.to ?? '?'}`;
    const from = this.#mapNamed(entry.from, { subject, field: 'from' })?.id;
    const to = this.#mapNamed(entry.to, { subject, field: 'to' })?.id;
    if (from === undefined || to === undefined) return;
    const known = this.project.travels?.find((each) => each.from === from && each.to === to);
    const kind = entry.kind ?? known?.kind ?? this.project.game.travel;
    this.#edit({ type: 'store-travel', travel: { ...known, from, to, kind } });
  }
}
