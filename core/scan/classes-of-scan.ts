import { BASES, type Base } from '../../schemas/base';
import type { ProjectClass, Roster } from '../../schemas/project-class';
import { groupByEach, patched, unlessEmpty } from '../collections';
import { memoize } from '../memoize';
import { isOneMode } from '../project/roster';
import { ENGINE_PARENTS } from '../unreal/engine-parents';
import { FACTS, isBody, isGameMode } from '../unreal/facts';
import { rigIn, rosterIn, subobjectClassesOf } from './class-setup';
import { COMPONENT_OWNERS, frameworkBaseOf, isNetworked } from './engine-classes';
import {
  type CodeClass,
  type FunctionDefinition,
  isLeftOut,
  lineageOf,
  ownDefaultsOf,
  type Scan,
  type StockPacks,
  staticClassIn,
} from './scan';

export type CodeClassWithBase = CodeClass & { readonly base: Base };

interface Game {
  readonly scan: Scan;
  readonly chosen: readonly CodeClassWithBase[];
}

const isGameplayClass = (each: CodeClassWithBase): boolean =>
  !!frameworkBaseOf(each) || !!FACTS[each.base].specialty || each.base === 'DataTable' || each.base === 'AIController';

/** A Blueprint that has only components is scenery. */
const hasScript = ({ asset, properties, functions }: CodeClass): boolean =>
  asset !== undefined && (functions.length > 0 || properties.some(({ reflected }) => reflected));

/**
 * The framework classes, the ability system's, the tables and whatever is networked, with their parents and components
 * and the actors that create those; and each Blueprint that has a script or derives from one of these. Stock content is
 * kept only where it is asked for or the game uses it. Epic's plugin classes count as the engine's. The first class of each base is the
 * default where the code names none, so the game's classes sort before a plugin's, and large classes before small ones.
 */
export function chosenClasses(scan: Scan, packs: StockPacks): CodeClassWithBase[] {
  const firstOfName = new Map(scan.classes.toReversed().map((each) => [each.name, each]));
  const known = scan.classes
    .filter((each): each is CodeClassWithBase => each.base !== undefined && firstOfName.get(each.name) === each)
    .filter((each) => !ENGINE_PARENTS.has(each.name) || isNetworked(each));
  const byName = new Map(known.map((each) => [each.name, each]));
  const own = known.filter(({ asset }) => !isLeftOut(asset, packs));
  const parentsOf = (each: CodeClass): string[] => lineageOf(scan, each).map(({ name }) => name);
  const dependants = groupByEach(own, (each) => [...subobjectClassesOf(each), ...(each.asset ? parentsOf(each) : [])]);
  const inSettings = [scan.gameInstance, ...(scan.maps ?? []).map((each) => !isLeftOut(each, packs) && each.mode)];
  const chosen = new Set([
    ...own.filter((each) => isGameplayClass(each) || hasScript(each) || lineageOf(scan, each).some(isNetworked)),
    ...inSettings.flatMap((name) => (name && byName.get(name)) || []),
  ]);
  for (const each of chosen) {
    const roster = [...rosterIn(scan, each).values()].map(({ name }) => name);
    const related = [...parentsOf(each), ...subobjectClassesOf(each), ...roster].flatMap(
      (name) => byName.get(name) ?? [],
    );
    for (const other of [...related, ...(dependants.get(each.name) ?? [])]) chosen.add(other);
  }
  const weight = (each: CodeClass): number =>
    (each.name === scan.gameInstance ? 1e9 : /(?:^|\/)Plugins\//.test(each.file) ? 0 : 1e6) +
    each.properties.length +
    each.functions.length;
  const rank = ({ base }: CodeClassWithBase): number =>
    BASES.indexOf(FACTS[base].auxiliary ? base : FACTS[base].family);
  return known.filter((each) => chosen.has(each)).sort((a, b) => rank(a) - rank(b) || weight(b) - weight(a));
}

/** A class's name serves as its id, so that scanning twice makes the same file. */
export function classesOfScan(scan: Scan, chosen: readonly CodeClassWithBase[]): ProjectClass[] {
  const game = { scan, chosen };
  const owners = ownersIn(game);
  const classes = chosen.map((each) => {
    const { name, base, asset } = each;
    const attached = attachmentsIn(game, each).map((one) => one.name);
    return patched<ProjectClass>(
      { id: name, base, name: asset?.name ?? name },
      {
        parent: parentIn(game, each)?.name,
        folder: asset ? asset.folder : folderOf(each),
        blueprint: asset && true,
        attachedTo: attached.length > 1 ? attached : attached[0],
        possessedBy: possessorIn(game, each),
        ownedBy: FACTS[base].ownable ? owners.get(each)?.name : undefined,
        roster: isGameMode(FACTS[base]) ? unlessEmpty(ownRosterIn(game, each)) : undefined,
        rig: isBody(FACTS[base]) ? rigIn(scan, each) : undefined,
      },
    );
  });
  // A Blueprint GameMode's default classes are all known, so none is added to them.
  const isOpen = isOneMode({ classes }) && !classes.some(({ base, blueprint }) => blueprint && isGameMode(FACTS[base]));
  return isOpen ? classes.map((each) => withMatchingGameState(each, classes)) : classes;
}

/** A lone GameMode would take the first GameState, so it names the one that can work with it. */
function withMatchingGameState(mode: ProjectClass, classes: readonly ProjectClass[]): ProjectClass {
  const isNamed = classes.some(({ roster }) => roster?.GameStateClass);
  if (isNamed || mode.parent || !isGameMode(FACTS[mode.base])) return mode;
  const state = classes.find(({ base }) => base === mode.base.replace('Mode', 'State'));
  return state ? { ...mode, roster: { ...mode.roster, GameStateClass: state.id } } : mode;
}

const indexOf = memoize(({ chosen }: Game) => new Map(chosen.map((each) => [each.name, each])));
const named = (game: Game, name = ''): CodeClassWithBase | undefined => indexOf(game).get(name);

/** The HUDs that create each widget, and the widgets that have it in their layout. */
const widgetHoldersIn = memoize(({ chosen }: Game) =>
  groupByEach(chosen, ({ asset, base }) => new Set(base === 'HUD' ? asset?.createdWidgets : asset?.childWidgets)),
);

const creatorsIn = memoize(({ chosen }: Game) => groupByEach(chosen, (each) => new Set(subobjectClassesOf(each))));
const abilitySystemsIn = memoize(({ chosen }: Game) =>
  chosen.filter(({ base }) => FACTS[base].specialty === 'abilitySystem'),
);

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
  if (part.base === 'UserWidget') return widgetHoldersIn(game).get(part.name) ?? [];
  const { livesWithOwner, specialty } = FACTS[part.base];
  const systems = abilitySystemsIn(game);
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
  const creators = creatorsIn(game).get(part.name) ?? [];
  if (specialty === 'attributes') return [...new Set(creators.flatMap((each) => unlessEmpty(systemsOf(each)) ?? each))];
  if (creators.length > 0 || !isRoot) return creators;
  // A Blueprint or a game feature adds it, but its engine parent says to what kind of actor.
  const family = COMPONENT_OWNERS.get(part.root);
  const bodies = family === 'Pawn' ? chosen.filter(({ base }) => base === 'Character') : [];
  return [...bodies, ...chosen.filter(({ base }) => FACTS[base].family === family)].slice(0, 1);
}

/** The bodies that bind input, have a Server RPC or are a default Pawn. */
const playerBodiesIn = memoize(({ scan, chosen }: Game) => {
  const defaultPawns = new Set(chosen.map((each) => rosterIn(scan, each).get('DefaultPawnClass')?.name));
  const isPlayers = ({ name, functions, definitions }: CodeClass): boolean =>
    defaultPawns.has(name) ||
    functions.some(({ rpc, graph }) => rpc === 'Server' || graph?.kind === 'input') ||
    definitions.some(({ reads }) => reads.has('BindAction') || reads.has('BindAxis'));
  return { isPlayers, withParents: new Set(chosen.filter(isPlayers).flatMap((each) => lineageOf(scan, each))) };
});

/**
 * The AIController of a body that only AI possesses. A player's body often names one too, for bots, so it has none, and
 * neither has its parent.
 */
function possessorIn(game: Game, body: CodeClassWithBase): string | undefined {
  const { scan } = game;
  if (!isBody(FACTS[body.base])) return undefined;
  const { isPlayers, withParents } = playerBodiesIn(game);
  const controllerOf = (codeClass: CodeClass | undefined): string | undefined => {
    if (!codeClass || withParents.has(codeClass)) return undefined;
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
