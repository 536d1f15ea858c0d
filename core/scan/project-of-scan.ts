import { message, type Translator } from '../../messages/translator';
import { UserError } from '../../messages/user-error';
import { BASES, type Base } from '../../schemas/base';
import type { Project } from '../../schemas/project';
import type { ProjectClass, Roster } from '../../schemas/project-class';
import { groupBy, patched } from '../collections';
import { applyEdits } from '../edits/apply-edits';
import { newProject } from '../project/new-project';
import { FACTS, isBody } from '../unreal/facts';
import { cardOfMember } from './card-of-member';
import { rigIn, rosterIn, seamlessTravelIn, subobjectClassesOf } from './class-setup';
import { acceptancesOf } from './drift/acceptances';
import { checkCode } from './drift/check-code';
import { COMPONENT_OWNERS, frameworkBaseOf, isNetworked } from './engine-classes';
import { type CodeClass, type CodeProperty, lineageOf, type Scan } from './scan';

type CodeClassWithBase = CodeClass & { readonly base: Base };

const VALUE_TYPE =
  /^(?:T(?:Array|Set|Map|EnumAsByte)<)?(?:bool|float|double|u?int\d*|E[A-Z]\w+|F[A-Z]\w+)\b(?!.*(?:\*|Ptr|SubclassOf))/;
const NON_GAMEPLAY_TYPE = /^FOn|(?:Delegate|Signature|Event|Handle|Changed|Curve|Timeline|Brush|Font|Path|Style)\w*>*$/;

/** Whether a property is game state or tuning, rather than a component, an asset, a delegate or a cached pointer. */
function isGameplay({ reflected, replicated, type }: CodeProperty): boolean {
  return replicated || (reflected && VALUE_TYPE.test(type) && !NON_GAMEPLAY_TYPE.test(type));
}

/**
 * The framework classes and every other networked class. The first class of each base serves as the default where the
 * code names none, so the game's classes sort before a plugin's, and large classes before small ones.
 */
function chosenClasses(scan: Scan): CodeClassWithBase[] {
  const firstOfName = new Map(scan.classes.toReversed().map((each) => [each.name, each]));
  const weight = (each: CodeClass): number =>
    (/(?:^|\/)Plugins\//.test(each.file) ? 0 : 1e6) + each.properties.length + each.functions.length;
  const rank = ({ base }: CodeClassWithBase): number =>
    BASES.indexOf(FACTS[base].auxiliary ? base : FACTS[base].family);
  return scan.classes
    .filter((each): each is CodeClassWithBase => each.base !== undefined && firstOfName.get(each.name) === each)
    .filter((each) => frameworkBaseOf(each) || isNetworked(each))
    .sort((a, b) => rank(a) - rank(b) || weight(b) - weight(a));
}

/** A class's name serves as its id, so that scanning twice makes the same file. */
function classOfCode(scan: Scan, codeClass: CodeClassWithBase, chosen: readonly CodeClassWithBase[]): ProjectClass {
  const { name, base } = codeClass;
  const slots = [...rosterIn(scan, codeClass)].filter(([, named]) => chosen.some((each) => each.name === named.name));
  const roster: Roster = Object.fromEntries(slots.map(([slot, named]) => [slot, named.name]));
  // If C++ does not set the GameState class, assume that a Blueprint sets one that matches the GameMode.
  const state = chosen.find((each) => base.startsWith('GameMode') && each.base === base.replace('Mode', 'State'));
  if (state) roster.GameStateClass ??= state.name;
  return patched<ProjectClass>(
    { id: name, base, name },
    {
      attachedTo: base === 'ActorComponent' ? owningActorIn(scan, codeClass, chosen)?.name : undefined,
      roster: Object.keys(roster).length > 0 ? roster : undefined,
      rig: isBody(FACTS[base]) ? rigIn(scan, codeClass) : undefined,
    },
  );
}

/** The actor that creates a component, preferably a player-owned one, or else the first actor that could own it. */
function owningActorIn(
  scan: Scan,
  { name, root }: CodeClass,
  chosen: readonly CodeClassWithBase[],
): CodeClassWithBase | undefined {
  const creators = chosen.filter((each) => lineageOf(scan, each).some((one) => subobjectClassesOf(one).includes(name)));
  const family = COMPONENT_OWNERS.get(root);
  const bodies = family === 'Pawn' ? chosen.filter(({ base }) => base === 'Character') : [];
  const owned = creators.filter(({ base }) => FACTS[base].clientOwned);
  return [...owned, ...creators, ...bodies, ...chosen.filter(({ base }) => FACTS[base].family === family)][0];
}

/**
 * Makes a project from existing code, with a card for each gameplay property and each RPC, so that it can be reviewed.
 */
export function projectOfScan(scan: Scan, t: Translator): Project {
  const chosen = chosenClasses(scan);
  if (chosen.length === 0) throw new UserError(message('code.no-classes', { name: scan.name }));
  const mode = chosen.find(({ base }) => base.startsWith('GameMode'));
  const game = {
    net: scan.classes.some(isNetworked) ? 'dedicated' : 'standalone',
    travel: mode && seamlessTravelIn(scan, mode)?.isOn ? 'seamless' : 'hard',
  } as const;
  const cards = chosen
    .flatMap((holder) => {
      const { base } = (holder.base === 'ActorComponent' && owningActorIn(scan, holder, chosen)) || holder;
      const members = [...holder.properties.filter(isGameplay), ...holder.functions.filter(({ rpc }) => rpc)];
      return members.map((member) => ({ ...cardOfMember(scan, { holder, member }, base), placedIn: holder.name }));
    })
    .map((card, index) => ({ id: `R-${index + 1}`, ...card }));
  // A weapon's team and a player's are two values, so the class name is added to tell their cards apart.
  const cardsByText = groupBy(cards, ({ text }) => text);
  const requirements = cards.map((card) =>
    cardsByText.get(card.text)?.some(({ placedIn }) => placedIn !== card.placedIn)
      ? { ...card, text: `${card.text} (${card.placedIn})` }
      : card,
  );
  const classes = chosen.map((each) => classOfCode(scan, each, chosen));
  const empty = { ...newProject(scan.name, game), classes };
  return asBuilt(applyEdits(empty, [{ type: 'add-requirements', requirements }]), scan, t);
}

/** Changes guessed needs that ask for something the code does not do. Each pass resolves one duty of every card. */
function asBuilt(project: Project, scan: Scan, t: Translator): Project {
  const { pairing, drift } = checkCode(project, scan);
  const undone = new Map(
    drift.flatMap((each) => (each.rule === 'code-duty-undone' ? [[each.card.id, each] as const] : [])),
  );
  const edits = [...undone.values()].flatMap((each) => acceptancesOf(pairing, each, t)[0]?.edits ?? []);
  const changes = edits.flatMap((edit) => (edit.type === 'change-requirements' ? edit.changes : []));
  const accepted = applyEdits(project, [{ type: 'change-requirements', changes }]);
  return accepted === project ? project : asBuilt(accepted, scan, t);
}
