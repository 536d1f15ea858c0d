import { BASES, type Base } from '../../schemas/base';
import type { ProjectClass, Roster } from '../../schemas/project-class';
import { patched, unlessEmpty } from '../collections';
import { isOneMode } from '../project/roster';
import { ENGINE_PARENTS } from '../unreal/engine-parents';
import { FACTS, isBody, isGameMode } from '../unreal/facts';
import { rigIn, rosterIn, subobjectClassesOf } from './class-setup';
import { COMPONENT_OWNERS, frameworkBaseOf, isNetworked } from './engine-classes';
import { type CodeClass, type FunctionDefinition, lineageOf, ownDefaultsOf, type Scan, staticClassIn } from './scan';

export type CodeClassWithBase = CodeClass & { readonly base: Base };

interface Game {
  readonly scan: Scan;
  readonly chosen: readonly CodeClassWithBase[];
}

const isGameplayClass = (each: CodeClassWithBase): boolean =>
  !!frameworkBaseOf(each) || !!FACTS[each.base].specialty || each.base === 'DataTable' || each.base === 'AIController';

/**
 * The framework classes, the ability system's, the tables and whatever is networked, with their parents and components
 * and the actors that create those. Epic's plugin classes count as the engine's. The first class of each base is the
 * default where the code names none, so the game's classes sort before a plugin's, and large classes before small ones.
 */
export function chosenClasses(scan: Scan): CodeClassWithBase[] {
  const firstOfName = new Map(scan.classes.toReversed().map((each) => [each.name, each]));
  const known = scan.classes
    .filter((each): each is CodeClassWithBase => each.base !== undefined && firstOfName.get(each.name) === each)
    .filter((each) => !ENGINE_PARENTS.has(each.name) || isNetworked(each));
  const parts = new Map(known.map((each) => [each, subobjectClassesOf(each)]));
  const chosen = new Set(known.filter((each) => isGameplayClass(each) || lineageOf(scan, each).some(isNetworked)));
  for (const each of chosen) {
    const related = [...lineageOf(scan, each).map(({ name }) => name), ...(parts.get(each) ?? [])];
    for (const other of known)
      if (related.includes(other.name) || parts.get(other)?.includes(each.name)) chosen.add(other);
  }
  const weight = (each: CodeClass): number =>
    (/(?:^|\/)Plugins\//.test(each.file) ? 0 : 1e6) + each.properties.length + each.functions.length;
  const rank = ({ base }: CodeClassWithBase): number =>
    BASES.indexOf(FACTS[base].auxiliary ? base : FACTS[base].family);
  return known.filter((each) => chosen.has(each)).sort((a, b) => rank(a) - rank(b) || weight(b) - weight(a));
}

/** A class's name serves as its id, so that scanning twice makes the same file. */
export function classesOfScan(scan: Scan, chosen: readonly CodeClassWithBase[]): ProjectClass[] {
  const game = { scan, chosen };
  const owners = ownersIn(game);
  const classes = chosen.map((each) => {
    const { name, base } = each;
    const attached = attachmentsIn(game, each).map((one) => one.name);
    return patched<ProjectClass>(
      { id: name, base, name },
      {
        parent: parentIn(game, each)?.name,
        folder: folderOf(each),
        attachedTo: attached.length > 1 ? attached : attached[0],
        possessedBy: possessorIn(game, each),
        ownedBy: FACTS[base].ownable ? owners.get(each)?.name : undefined,
        roster: isGameMode(FACTS[base]) ? unlessEmpty(ownRosterIn(game, each)) : undefined,
        rig: isBody(FACTS[base]) ? rigIn(scan, each) : undefined,
      },
    );
  });
  return isOneMode({ classes }) ? classes.map((each) => withMatchingGameState(each, classes)) : classes;
}

/** A lone GameMode would take the first GameState, so it names the one that can work with it. */
function withMatchingGameState(mode: ProjectClass, classes: readonly ProjectClass[]): ProjectClass {
  const isNamed = classes.some(({ roster }) => roster?.GameStateClass);
  if (isNamed || mode.parent || !isGameMode(FACTS[mode.base])) return mode;
  const state = classes.find(({ base }) => base === mode.base.replace('Mode', 'State'));
  return state ? { ...mode, roster: { ...mode.roster, GameStateClass: state.id } } : mode;
}

const named = ({ chosen }: Game, name: string | undefined): CodeClassWithBase | undefined =>
  chosen.find((each) => each.name === name);

function parentIn(game: Game, codeClass: CodeClass): CodeClassWithBase | undefined {
  const [, ...ancestors] = lineageOf(game.scan, codeClass);
  return ancestors.map(({ name }) => named(game, name)).find((each) => each?.base === codeClass.base);
}

/** The folders below the module's own and below `Public` or `Private`, after the name of the plugin if it is in one. */
function folderOf({ file }: CodeClass): string | undefined {
  const plugin = /(?:^|\/)Plugins\/(?:.*\/)?([^/]+)\/Source\//.exec(file)?.[1];
  const inModule = file
    .replace(/^(?:.*\/)?Source\/(?:[^/]+\/)?/, '')
    .replace(/^(?:.*\/)?(?:Public|Private|Classes)\//, '');
  return [...(plugin ? [plugin] : []), ...inModule.split('/').slice(0, -1)].join('/') || undefined;
}

/** The default classes that a GameMode sets differently from its parent. */
function ownRosterIn(game: Game, mode: CodeClass): Roster {
  const parent = parentIn(game, mode);
  const inherited = parent && rosterIn(game.scan, parent);
  const slots = [...rosterIn(game.scan, mode)].filter(
    ([slot, { name }]) => named(game, name) && inherited?.get(slot)?.name !== name,
  );
  return Object.fromEntries(slots.map(([slot, { name }]) => [slot, name]));
}

/** What a component, an attribute set or an ability belongs to. A child that has none inherits its parent's. */
function attachmentsIn(game: Game, part: CodeClassWithBase): CodeClassWithBase[] {
  const { scan, chosen } = game;
  const { livesWithOwner, specialty } = FACTS[part.base];
  const systems = chosen.filter(({ base }) => FACTS[base].specialty === 'abilitySystem');
  const systemsOf = (holder: CodeClassWithBase): CodeClassWithBase[] => {
    const created = lineageOf(scan, holder).flatMap(subobjectClassesOf);
    return systems.filter((each) => each === holder || created.includes(each.name));
  };
  const isRoot = !parentIn(game, part);
  if (specialty === 'ability') {
    const grants = ({ reads }: FunctionDefinition): boolean => reads.has('GiveAbility') && reads.has(part.name);
    const granting = chosen.filter(({ definitions }) => definitions.some(grants)).flatMap(systemsOf);
    // Assets grant most abilities. If a game has one ability system class, they can only run on that.
    return granting.length === 0 && isRoot && systems.length === 1 ? systems : [...new Set(granting)];
  }
  if (!livesWithOwner) return [];
  const creators = chosen.filter((each) => subobjectClassesOf(each).includes(part.name));
  if (specialty === 'attributes') return [...new Set(creators.flatMap((each) => unlessEmpty(systemsOf(each)) ?? each))];
  if (creators.length > 0 || !isRoot) return creators;
  // A Blueprint or a game feature adds it, but its engine parent says to what kind of actor.
  const family = COMPONENT_OWNERS.get(part.root);
  const bodies = family === 'Pawn' ? chosen.filter(({ base }) => base === 'Character') : [];
  return [...bodies, ...chosen.filter(({ base }) => FACTS[base].family === family)].slice(0, 1);
}

/**
 * The AIController of a body that only AI possesses. A player's body often names one too, for bots, so a class that
 * binds input, has a Server RPC or is a default Pawn has none, and neither has its parent.
 */
function possessorIn(game: Game, body: CodeClassWithBase): string | undefined {
  const { scan, chosen } = game;
  if (!isBody(FACTS[body.base])) return undefined;
  const defaultPawns = chosen.map((each) => rosterIn(scan, each).get('DefaultPawnClass')?.name);
  const isPlayers = ({ name, functions, definitions }: CodeClass): boolean =>
    defaultPawns.includes(name) ||
    functions.some(({ rpc }) => rpc === 'Server') ||
    definitions.some(({ reads }) => reads.has('BindAction') || reads.has('BindAxis'));
  const controllerOf = (codeClass: CodeClass | undefined): string | undefined => {
    if (!codeClass || chosen.some((each) => lineageOf(scan, each).includes(codeClass) && isPlayers(each)))
      return undefined;
    const setting = (each: CodeClass) => ownDefaultsOf(each).find(({ target }) => target === 'AIControllerClass');
    const nearest = lineageOf(scan, codeClass).find((each) => isPlayers(each) || setting(each));
    const assignment = nearest && (nearest === codeClass || !isPlayers(nearest)) && setting(nearest);
    return assignment ? named(game, staticClassIn(assignment))?.name : undefined;
  };
  const controller = controllerOf(body);
  return controller === controllerOf(parentIn(game, body)) ? undefined : controller;
}

/** The owner of each actor for which every `SetOwner` call between classes of the game names the same class. */
function ownersIn(game: Game): Map<CodeClass, CodeClass | undefined> {
  const owners = new Map<CodeClass, CodeClass | undefined>();
  for (const holder of game.scan.classes) {
    for (const definition of holder.definitions) {
      for (const { method, receiver, argument } of definition.setupCalls) {
        if (method !== 'SetOwner') continue;
        const [actor, owner] = [receiver, argument].map((name) =>
          named(game, name === 'this' ? holder.name : pointeeOf(game.scan, holder, definition, name)),
        );
        if (actor && owner) owners.set(actor, owners.has(actor) && owners.get(actor) !== owner ? undefined : owner);
      }
    }
  }
  return owners;
}

/** The class that a parameter or a member points to. */
function pointeeOf(scan: Scan, holder: CodeClass, { params }: FunctionDefinition, name: string): string | undefined {
  const parameter = params.split(', ').find((each) => /\w+$/.exec(each)?.[0] === name);
  const members = lineageOf(scan, holder).flatMap(({ properties }) => properties);
  return /\bA[A-Z]\w*/.exec(parameter ?? members.find((each) => each.name === name)?.type ?? '')?.[0];
}
