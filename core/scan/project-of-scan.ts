import { message, type Translator } from '../../messages/translator';
import { UserError } from '../../messages/user-error';
import type { RequirementChange } from '../../schemas/edit';
import type { About, Duration } from '../../schemas/needs';
import type { Project } from '../../schemas/project';
import { analyse } from '../analysis/analyse';
import { groupBy } from '../collections';
import { applyEdits } from '../edits/apply-edits';
import { owningActor } from '../project/class-facts';
import { classById } from '../project/classes';
import { newProject } from '../project/new-project';
import { withoutInvalidReferences } from '../project/references';
import { gameModesInUse } from '../project/roster';
import { PLACEMENT_RULES } from '../rules/all-rules';
import { openProblems } from '../rules/finding';
import type { Lifetime, OnePer } from '../unreal/facts';
import { cardOfMember } from './card-of-member';
import { seamlessTravelIn } from './class-setup';
import { chosenClasses, classesOfScan } from './classes-of-scan';
import { acceptancesOf } from './drift/acceptances';
import { checkCode } from './drift/check-code';
import { frameworkBaseOf, isNetworked } from './engine-classes';
import { isSentToPlayers } from './replication';
import type { CodeClass, CodeProperty, Scan } from './scan';

const VALUE_TYPE =
  /^(?:T(?:Array|Set|Map|EnumAsByte)<)?(?:bool|float|double|u?int\d*|E[A-Z]\w+|F[A-Z]\w+)\b(?!.*(?:\*|Ptr|SubclassOf))/;
const NON_GAMEPLAY_TYPE = /^FOn|(?:Delegate|Signature|Event|Handle|Changed|Curve|Timeline|Brush|Font|Path|Style)\w*>*$/;

/** Whether a property is game state or tuning, rather than a component, an asset, a delegate or a cached pointer. */
function isGameplay(scan: Scan, holder: CodeClass, property: CodeProperty): boolean {
  const { reflected, type } = property;
  if (holder.base === 'DataTable') return reflected;
  return (
    isSentToPlayers(scan, holder, property) || (reflected && VALUE_TYPE.test(type) && !NON_GAMEPLAY_TYPE.test(type))
  );
}

/**
 * Makes a project from existing code, with a card for each gameplay property and each RPC, so that it can be reviewed.
 */
export function projectOfScan(scan: Scan, t: Translator): Project {
  const chosen = chosenClasses(scan);
  if (!chosen.some((each) => frameworkBaseOf(each) || isNetworked(each)))
    throw new UserError(message('code.no-classes', { name: scan.name }));
  const classes = classesOfScan(scan, chosen);
  const modes = chosen.filter(({ name }) => gameModesInUse({ classes }).some(({ id }) => id === name));
  const game = {
    net: scan.classes.some(isNetworked) ? 'dedicated' : 'standalone',
    travel: modes.some((mode) => seamlessTravelIn(scan, mode)?.isOn) ? 'seamless' : 'hard',
  } as const;
  const cards = chosen
    .flatMap((holder) => {
      const own = classById({ classes }, holder.name);
      const base = own && owningActor({ classes }, own).base;
      const properties = holder.properties.filter((each) => isGameplay(scan, holder, each));
      const members = [...properties, ...holder.functions.filter(({ rpc }) => rpc)];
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
  // Blueprints set most default classes, so a slot that C++ leaves empty may well be filled.
  const severities = { 'incomplete-roster': 'info' } as const;
  const empty = withoutInvalidReferences({ ...newProject(scan.name, game), classes, severities });
  return asBuilt(applyEdits(empty, [{ type: 'add-requirements', requirements }]), scan, t);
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
    const stands = breaks && isValue && certainty.about === 'sure' && certainty.lasts === 'sure';
    if (!holder || guessed.length === 0 || stands || requirement.needs?.about) return [];
    const needs = { about: ABOUT[holder.facts.onePer], lasts: LASTS[holder.facts.lifetime], ...requirement.needs };
    return { id: requirement.id, needs };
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
