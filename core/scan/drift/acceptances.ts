import { message, type Translator } from '../../../messages/translator';
import type { ClassChange, Edit, RequirementChange } from '../../../schemas/edit';
import type { Game } from '../../../schemas/game';
import type { Needs } from '../../../schemas/needs';
import type { Project } from '../../../schemas/project';
import type { ProjectClass } from '../../../schemas/project-class';
import type { Requirement } from '../../../schemas/requirement';
import { analyse } from '../../analysis/analyse';
import { patched, unlessEmpty } from '../../collections';
import { setAside } from '../../edits/place';
import { randomId, requirementIds } from '../../project/ids';
import { mapById } from '../../project/maps';
import type { Fix } from '../../rules/finding';
import { storedNeeds } from '../../rules/read-card';
import { engineNameOf } from '../../unreal/engine-parents';
import { FACTS } from '../../unreal/facts';
import { cardOfMember } from '../card-of-member';
import { type CodeClass, lineageOf } from '../scan';
import { waiverRuleOf } from './check-code';
import { type CodeMember, type Drift, qualifiedName } from './drift';
import type { Pairing } from './pairing';
import { proposalsFor, wordsOfName } from './proposals';

const MOST_RENAMES = 3;

const changeCard = (change: RequirementChange): Edit => ({ type: 'change-requirements', changes: [change] });
const changeClass = (change: ClassChange): Edit => ({ type: 'change-class', change });

/** The fixes that change the contract to match the code, the likeliest first. There is always at least one. */
export function acceptancesOf(pairing: Pairing, drift: Drift, t: Translator): Fix[] {
  switch (drift.rule) {
    case 'code-class-missing':
      return missingClassFixes(pairing, drift.projectClass);
    case 'code-other-base': {
      const { projectClass, found } = drift;
      const { base = projectClass.base } = found;
      return [{ label: message('code.accept.base', { base }), edits: [changeClass({ id: projectClass.id, base })] }];
    }
    case 'code-other-roster': {
      const { projectClass, slot, named } = drift;
      const roster = unlessEmpty(patched(projectClass.roster ?? {}, { [slot]: named?.id })) ?? null;
      const label = named
        ? message('code.accept.roster', { slot, name: named.name })
        : message('code.accept.no-roster', { slot });
      return [{ label, edits: [changeClass({ id: projectClass.id, roster })] }];
    }
    case 'code-other-parent': {
      const { projectClass, parent } = drift;
      const label = message('code.accept.parent', { name: parent?.name ?? engineNameOf(projectClass.base) });
      return [{ label, edits: [changeClass({ id: projectClass.id, parent: parent?.id ?? null })] }];
    }
    case 'code-other-travel':
      return [
        {
          label: message(`code.accept.travel.${drift.travel}`),
          edits: travelEdits(pairing.project, drift.projectClass, drift.travel),
        },
      ];
    case 'code-other-params':
      return [
        {
          label: message('code.accept.params', { asBuilt: drift.asBuilt }),
          edits: [changeCard({ id: drift.card.id, params: drift.asBuilt || null })],
        },
      ];
    case 'code-other-rig':
      return [
        { label: message('code.accept.rig'), edits: [changeClass({ id: drift.projectClass.id, rig: drift.rig })] },
      ];
    case 'code-other-type':
    case 'code-other-value': {
      const { card, asBuilt } = drift;
      const field = drift.rule === 'code-other-type' ? 'type' : 'value';
      return [
        { label: message(`code.accept.${field}`, { asBuilt }), edits: [changeCard({ id: card.id, [field]: asBuilt })] },
      ];
    }
    case 'code-member-elsewhere':
      return drift.found.slice(0, MOST_RENAMES).map((found) => matchMemberFix(pairing, drift.card, found, false));
    case 'code-member-missing':
    case 'code-unmatched':
      return [
        ...proposalsFor(pairing, drift.card).map((found) =>
          matchMemberFix(pairing, drift.card, found, found.isInClass),
        ),
        { label: message('code.accept.set-aside'), edits: [setAside([drift.card.id])] },
      ];
    case 'code-duty-undone': {
      const { id, waivers = [] } = drift.card;
      const waiver = { rule: waiverRuleOf(drift), reason: t('code.accept.waiver-reason') };
      return [
        ...drift.asBuilt.map((needs) => changeNeedsFix(pairing, id, needs)),
        { label: message('code.accept.waive'), edits: [changeCard({ id, waivers: [...waivers, waiver] })] },
      ];
    }
    case 'code-unaccounted': {
      const { id: placedIn, edits } = contractClassFor(pairing, drift.found.holder);
      const card = { ...cardOfMember(pairing.scan, drift.found), id: requirementIds(pairing.project)(), placedIn };
      return [
        {
          label: message('code.accept.add-card'),
          edits: [...edits, { type: 'add-requirements', requirements: [card] }],
        },
      ];
    }
  }
}

function travelEdits(project: Project, mode: ProjectClass, kind: Game['travel']): Edit[] {
  const { travels = [], game } = project;
  if (travels.length === 0) return [{ type: 'change-settings', change: { game: { ...game, travel: kind } } }];
  return travels
    .filter(({ from }) => mapById(project, from)?.mode === mode.id)
    .map((each) => ({ type: 'store-travel', travel: { ...each, kind } }));
}

/** What the contract must say of a class for it to be found in the code. */
function identityOf({ name, asset }: CodeClass): { name: string; blueprint?: true; folder?: string } {
  if (!asset) return { name };
  const isShared = name !== asset.name && asset.folder;
  return { name: asset.name, blueprint: true, ...(isShared && { folder: asset.folder }) };
}

function missingClassFixes(
  { project, scan, contractClassOf }: Pairing,
  { id, base, name: agreed }: ProjectClass,
): Fix[] {
  const words = new Set(wordsOfName(agreed.slice(1)));
  const likeness = ({ name, asset }: CodeClass): number => {
    const own = wordsOfName(asset?.name ?? name.slice(1));
    return own.filter((word) => words.has(word)).length / Math.max(own.length, 1);
  };
  const size = (each: CodeClass): number =>
    lineageOf(scan, each).reduce((sum, { properties }) => sum + properties.length, 0);
  const renames = scan.classes
    .filter((each) => each.base && FACTS[each.base].family === FACTS[base].family && !contractClassOf.has(each))
    .filter((each) => each.base && FACTS[each.base].auxiliary === FACTS[base].auxiliary)
    .sort((a, b) => likeness(b) - likeness(a) || size(b) - size(a))
    .slice(0, MOST_RENAMES);
  const isEmpty = ![...project.requirements.values()].some(({ placedIn }) => placedIn === id);
  const removal: Fix = { label: message('code.accept.remove-class'), edits: [{ type: 'remove-class', id }] };
  return [
    ...renames.map((each) => ({
      label: message('code.accept.rename', { name: each.name }),
      edits: [changeClass({ id, ...identityOf(each), base: each.base ?? base })],
    })),
    { label: message('code.accept.blueprint'), edits: [changeClass({ id, blueprint: true })] },
    ...(isEmpty ? [removal] : []),
  ];
}

/** The contract's class for a class of the code: its match, or else a subclass's match, or else a new class. */
function contractClassFor(
  { scan, classes, contractClassOf }: Pairing,
  holder: CodeClass,
): { id: string; edits: Edit[] } {
  const known =
    contractClassOf.get(holder) ?? [...classes].find(([, each]) => lineageOf(scan, each).includes(holder))?.[0];
  if (known) return { id: known.id, edits: [] };
  const made = { id: randomId(), base: holder.base ?? 'Actor', ...identityOf(holder) };
  return { id: made.id, edits: [{ type: 'add-class', class: made }] };
}

function matchMemberFix(pairing: Pairing, { id }: Requirement, found: CodeMember, isInClass: boolean): Fix {
  const symbol = found.member.name;
  if (isInClass)
    return { label: message('code.accept.match', { member: symbol }), edits: [changeCard({ id, symbol })] };
  const home = contractClassFor(pairing, found.holder);
  const edits = [...home.edits, changeCard({ id, symbol, placedIn: home.id })];
  return { label: message('code.accept.move', { member: qualifiedName(found) }), edits };
}

function changeNeedsFix({ project }: Pairing, id: string, needs: Needs): Fix {
  const card = analyse(project).cards.get(id);
  const edits = card ? [changeCard({ id, needs: storedNeeds(card, needs) })] : [];
  if (needs.seenBy)
    return { label: message(`code.accept.seen-by.${needs.seenBy === 'team' ? 'everyone' : needs.seenBy}`), edits };
  if (needs.changedBy) return { label: message('code.accept.by-server'), edits };
  return { label: message(needs.lasts === 'travel' ? 'code.accept.carried' : 'code.accept.not-kept'), edits };
}

/** Matches every card that has a sure proposal. A member that is proposed for two cards goes to neither. */
export function sureMatches(pairing: Pairing, drift: readonly Drift[]): RequirementChange[] {
  const claims = new Map<CodeMember['member'], RequirementChange | undefined>();
  for (const each of drift) {
    if (each.rule !== 'code-unmatched' && each.rule !== 'code-member-missing') continue;
    const [best] = proposalsFor(pairing, each.card);
    if (best?.sure)
      claims.set(best.member, claims.has(best.member) ? undefined : { id: each.card.id, symbol: best.member.name });
  }
  return [...claims.values()].flatMap((change) => change ?? []);
}
