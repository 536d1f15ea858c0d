import { message, type Translator } from '../../messages/translator';
import { UserError } from '../../messages/user-error';
import type { RequirementChange } from '../../schemas/edit';
import type { Link } from '../../schemas/link';
import type { About, Duration } from '../../schemas/needs';
import type { Project } from '../../schemas/project';
import type { Requirement } from '../../schemas/requirement';
import { analyse } from '../analysis/analyse';
import { groupBy, idsOf } from '../collections';
import { applyEdits } from '../edits/apply-edits';
import { titleOfCard } from '../naming/plain-name';
import { owningActor } from '../project/class-facts';
import { classById } from '../project/classes';
import { gameModesOnMaps } from '../project/maps';
import { newProject } from '../project/new-project';
import { withoutInvalidReferences } from '../project/references';
import { PLACEMENT_RULES } from '../rules/all-rules';
import { openProblems } from '../rules/finding';
import { isOwnRequest } from '../unreal/duties';
import { FACTS, isUi, type Lifetime, type OnePer } from '../unreal/facts';
import { normalised } from '../unreal/needs';
import { cardOfMember } from './card-of-member';
import { seamlessTravelIn } from './class-setup';
import { chosenClasses, classesOfScan } from './classes-of-scan';
import { acceptancesOf } from './drift/acceptances';
import { checkCode } from './drift/check-code';
import type { CodeMember } from './drift/drift';
import { frameworkBaseOf, isNetworked, isOnlineGame } from './engine-classes';
import { graphLinksOf } from './graph-links';
import { mapsOfScan } from './maps-of-scan';
import { isSentToPlayers } from './replication';
import type { CodeClass, CodeProperty, Scan, StockPacks } from './scan';
import { uncertainLinkWaivers } from './uncertain-links';

const VALUE_TYPE =
  /^(?:T(?:Array|Set|Map|EnumAsByte)<)?(?:bool|float|double|u?int\d*|[EF][A-Z_]\w+)\b(?!.*(?:\*|Ptr|SubclassOf))/;
const NON_GAMEPLAY_TYPE = /^FOn|(?:Delegate|Signature|Event|Handle|Changed|Curve|Timeline|Brush|Font|Path|Style)\w*>*$/;

/** Whether a property is game state or tuning, rather than a component, an asset, a delegate or a cached pointer. */
function isGameplay(scan: Scan, holder: CodeClass, property: CodeProperty): boolean {
  const { reflected, type } = property;
  if (holder.base === 'DataTable') return reflected;
  return (
    isSentToPlayers(scan, holder, property) || (reflected && VALUE_TYPE.test(type) && !NON_GAMEPLAY_TYPE.test(type))
  );
}

/** The cards of these classes, and the links between them that their graphs show. */
function cardsOf(
  scan: Scan,
  chosen: readonly CodeClass[],
  classes: Project['classes'],
): { requirements: Requirement[]; links: Link[] } {
  const isValue = ({ holder, member }: CodeMember): boolean => 'type' in member && isGameplay(scan, holder, member);
  const carded = chosen.flatMap((holder) => {
    // A widget's variables are mostly the state of its own screen.
    const isScreen = holder.asset && holder.base && isUi(FACTS[holder.base]);
    const values = holder.properties.filter((member) => !isScreen && isValue({ holder, member }));
    return [...values, ...holder.functions.filter(({ rpc }) => rpc)];
  });
  const graphs = graphLinksOf(scan, chosen, new Set(carded), isValue);
  const ids = new Map<CodeMember['member'], string>();
  const cards = chosen.flatMap((holder) => {
    const own = classById({ classes }, holder.name);
    const base = own && owningActor({ classes }, own).base;
    const members = [...holder.properties, ...holder.functions].filter((each) => graphs.members.has(each));
    return members.map((member) => {
      const id = `R-${ids.size + 1}`;
      ids.set(member, id);
      return { id, ...cardOfMember(scan, { holder, member }, base), placedIn: holder.name };
    });
  });
  // A weapon's team and a player's are two values, so the class name is added to tell their cards apart.
  const cardsByText = groupBy(cards, ({ text }) => text);
  const requirements = cards.map((card) =>
    cardsByText.get(card.text)?.some(({ placedIn }) => placedIn !== card.placedIn)
      ? { ...card, text: `${card.text} (${card.placedIn})`, title: titleOfCard(card) }
      : card,
  );
  const links = graphs.links.flatMap(({ kind, ...ends }) => {
    const [from, to] = [ids.get(ends.from.member), ids.get(ends.to)];
    return from && to ? { from, to, kind } : [];
  });
  return { requirements, links };
}

/**
 * Makes a project from an existing game, with a card for each gameplay property and each RPC, so that it can be reviewed.
 */
export function projectOfScan(scan: Scan, t: Translator, packs: StockPacks = new Set()): Project {
  const chosen = chosenClasses(scan, packs);
  if (!chosen.some((each) => frameworkBaseOf(each) || isNetworked(each))) {
    const [skipped] = scan.skipped.slice(0, 1).map(({ file, reason }) => ({ file, reason: t(reason) }));
    throw new UserError(message('code.no-classes', { name: scan.name, skipped }));
  }
  const [classes, maps] = [classesOfScan(scan, chosen), mapsOfScan(scan, chosen, packs)];
  const inUse = idsOf(gameModesOnMaps({ classes, maps }));
  const modes = chosen.filter(({ name }) => inUse.has(name));
  // A dedicated server has to be compiled, so a game whose networking is all in Blueprints is taken to have a host.
  const isNetworkedInCpp = scan.classes.some((each) => !each.asset && isNetworked(each));
  const game = {
    net: isNetworkedInCpp ? 'dedicated' : isOnlineGame(scan) ? 'listen' : 'standalone',
    travel: modes.some((mode) => seamlessTravelIn(scan, mode)?.isOn) ? 'seamless' : 'hard',
  } as const;
  const { requirements, links } = cardsOf(scan, chosen, classes);
  // A game that is built leaves a slot empty on purpose, or fills it in a Blueprint that is not in the folder.
  const severities = { 'incomplete-roster': 'info' } as const;
  const empty = withoutInvalidReferences({ ...newProject(scan.name, game), classes, maps, severities });
  const filled = applyEdits(empty, [
    { type: 'add-requirements', requirements },
    { type: 'add-links', links },
  ]);
  const built = asBuilt(filled, scan, t);
  return applyEdits(built, [{ type: 'change-requirements', changes: uncertainLinkWaivers(built, t) }]);
}

/** Changes guessed needs that the code speaks against, until none is left. */
function asBuilt(project: Project, scan: Scan, t: Translator): Project {
  const overruled = overruledGuesses(project);
  const changes = overruled.length > 0 ? overruled : dutiesAsBuilt(project, scan, t);
  const accepted = applyEdits(project, [{ type: 'change-requirements', changes }]);
  return accepted === project ? project : asBuilt(accepted, scan, t);
}

const ABOUT: Readonly<Record<OnePer, About>> = {
  match: 'match',
  player: 'player',
  body: 'body',
  thing: 'world',
  asset: 'world',
  machine: 'app',
  service: 'app',
};
const LASTS: Readonly<Record<Lifetime, Duration>> = {
  body: 'body',
  level: 'match',
  process: 'travel',
  disk: 'forever',
  always: 'forever',
};

/**
 * A member's name says less than a designer's sentence, and less than the class that a programmer chose for it. So a
 * guess stands only for a plain value, if it is sure, as for "Kills", and something would break. Otherwise the card takes
 * its class's scope and lifetime.
 */
function overruledGuesses(project: Project): RequirementChange[] {
  return [...analyse(project).cards.values()].flatMap((card) => {
    const { requirement, holder, certainty } = card;
    const guessed = openProblems(card).filter(({ assumed }) => assumed);
    const breaks = PLACEMENT_RULES.some(
      ({ id, severity }) => severity === 'error' && guessed.some(({ rule }) => rule === id),
    );
    const isValue = VALUE_TYPE.test(requirement.type ?? '');
    // Any name with "menu" or "colour" in it reads like a saved setting.
    const isSetting = guessed.some(({ assumed }) => assumed?.about === 'app');
    const isSure = certainty.about === 'sure' && certainty.lasts === 'sure' && !isSetting;
    const stands = breaks && isValue && isSure;
    if (!holder || requirement.needs?.about) return [];
    // A Server RPC is a request to the server, even if its name reads like something local.
    const isRpc = requirement.needs?.changedBy === 'client' && holder.facts.clientOwned;
    const hidesRpc = isRpc && !isOwnRequest(normalised(card.needs), holder.facts);
    if (!hidesRpc && (guessed.length === 0 || stands)) return [];
    const needs = { about: ABOUT[holder.facts.onePer], lasts: LASTS[holder.facts.lifetime], ...requirement.needs };
    const seenBy = holder.base === 'PlayerController' ? 'owner' : 'everyone';
    return { id: requirement.id, needs: hidesRpc ? { ...needs, seenBy } : needs };
  });
}

/** Resolves one duty of every card whose needs ask for something that the code does not do. */
function dutiesAsBuilt(project: Project, scan: Scan, t: Translator): RequirementChange[] {
  const { pairing, drift } = checkCode(project, scan);
  const undone = new Map(
    drift.flatMap((each) => (each.rule === 'code-duty-undone' ? [[each.card.id, each] as const] : [])),
  );
  const edits = [...undone.values()].flatMap((each) => acceptancesOf(pairing, each, t)[0]?.edits ?? []);
  return edits.flatMap((edit) => (edit.type === 'change-requirements' ? edit.changes : []));
}
