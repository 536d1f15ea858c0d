import { message } from '../../../messages/translator';
import type { Base } from '../../../schemas/base';
import { type ProjectClass, ROSTER_SLOTS } from '../../../schemas/project-class';
import { hasCode } from '../../project/class-names';
import { classById } from '../../project/classes';
import { travelOf } from '../../project/conditions';
import { gameModesOnMaps } from '../../project/maps';
import { referenceError } from '../../project/references';
import { rosterClass, SLOT_BASES } from '../../project/roster';
import { FACTS } from '../../unreal/facts';
import { hasMovement, switchesOf } from '../../unreal/rig';
import { flagIn, RIG_FIELDS, rigSettingsIn, rosterIn, seamlessTravelIn } from '../class-setup';
import { defaultsOf, lineageOf } from '../scan';
import type { Drift } from './drift';
import type { Pairing } from './pairing';

/** A contract may describe a class by a broader base than the code has. */
function isBroader(agreed: Base, found: Base): boolean {
  const { livesWithOwner, specialty } = FACTS[agreed];
  if (FACTS[found].livesWithOwner) return !!livesWithOwner && !specialty;
  return (found === 'SpectatorPawn' && agreed === 'Pawn') || (found === 'GameplayCue' && agreed === 'Actor');
}

/** Classes that the code lacks or derives from another base, and what their constructors set differently. */
export function classDrift(pairing: Pairing): Drift[] {
  const { project, classes } = pairing;
  const holders = new Set([...project.requirements.values()].flatMap(({ placedIn, skip }) => (skip ? [] : placedIn)));
  // A Blueprint that is not in the folder may be anywhere, so it is not missing.
  const checked = project.classes.filter((each) => hasCode(each) || classes.has(each));
  const differences = checked.flatMap((projectClass): Drift[] => {
    const { id, name, base } = projectClass;
    const found = classes.get(projectClass);
    if (!found) {
      const texts = { message: message('code.class-missing', { name }), reason: message('code.class-missing.reason') };
      return [{ rule: 'code-class-missing', severity: holders.has(id) ? 'error' : 'warning', projectClass, ...texts }];
    }
    if (!found.base || found.base === base || isBroader(base, found.base)) return [];
    const texts = {
      message: message('code.other-base', { name: found.name, base, found: found.base }),
      reason: message('code.other-base.reason'),
    };
    return [{ rule: 'code-other-base', severity: 'error', projectClass, found, place: found, ...texts }];
  });
  return [
    ...differences,
    ...project.classes.flatMap((each) => parentDrift(pairing, each)),
    ...gameModesOnMaps(project).flatMap((mode) => [
      ...rosterDrift(pairing, mode),
      ...emptySlotDrift(pairing, mode),
      ...travelDrift(pairing, mode),
    ]),
    ...project.classes.flatMap((each) => rigDrift(pairing, each)),
  ];
}

/** The code may put more classes between a child and its parent, and may derive one that the contract leaves alone. */
function parentDrift({ project, scan, classes, contractClassOf }: Pairing, projectClass: ProjectClass): Drift[] {
  const [found, agreed] = [classes.get(projectClass), classById(project, projectClass.parent)];
  const wanted = agreed && classes.get(agreed);
  if (!found || !wanted) return [];
  const ancestors = lineageOf(scan, found)
    .slice(1)
    .flatMap((each) => contractClassOf.get(each) ?? []);
  if (ancestors.includes(agreed)) return [];
  const parent = ancestors.find((each) => !referenceError(project, projectClass, 'parent', each.id));
  const texts = {
    message: message('code.other-parent', { name: found.name, agreed: wanted.name, found: found.parent }),
    reason: message('code.other-parent.reason'),
  };
  return [{ rule: 'code-other-parent', severity: 'error', projectClass, parent, place: found, ...texts }];
}

/**
 * A default class that C++ does not set is usually set in a Blueprint, so only one set to another class is reported.
 */
function rosterDrift(
  { project, scan, classes, spawned, contractClassOf }: Pairing,
  projectClass: ProjectClass,
): Drift[] {
  const mode = spawned.get(projectClass);
  return [...(mode ? rosterIn(scan, mode) : [])].flatMap(([slot, place]): Drift[] => {
    const agreed = rosterClass(project, slot, projectClass);
    const found = scan.classes.find(({ name }) => name === place.name);
    // A Blueprint that the contract does not list stands for its nearest parent that it does.
    const candidates = found?.asset
      ? lineageOf(scan, found)
      : [...classes.values()].filter(({ name }) => name === place.name);
    const [named] = candidates.flatMap((each) => contractClassOf.get(each) ?? []);
    if (!agreed || !named || named === agreed || !classes.has(agreed) || !SLOT_BASES[slot].includes(named.base))
      return [];
    const texts = {
      message: message('code.other-roster', { slot, agreed: agreed.name, found: place.name }),
      reason: message('code.other-roster.reason'),
    };
    return [{ rule: 'code-other-roster', severity: 'warning', projectClass, slot, named, place, ...texts }];
  });
}

/** Nothing else sets a Blueprint GameMode's default classes, so a slot that it and its parents leave alone is empty. */
function emptySlotDrift({ project, scan, spawned }: Pairing, projectClass: ProjectClass): Drift[] {
  const mode = spawned.get(projectClass);
  if (!mode?.asset || !mode.base) return [];
  const set = new Set(defaultsOf(scan, mode).map(({ field }) => field));
  return ROSTER_SLOTS.flatMap((slot): Drift[] => {
    const agreed = classById(project, projectClass.roster?.[slot]);
    if (!agreed || !spawned.has(agreed) || set.has(slot)) return [];
    const texts = {
      message: message('code.no-roster', { name: mode.name, slot, agreed: agreed.name }),
      reason: message('code.other-roster.reason'),
    };
    const place = { file: mode.file, line: mode.line, member: slot };
    return [{ rule: 'code-other-roster', severity: 'warning', projectClass, slot, place, ...texts }];
  });
}

/** Travel is hard unless something switches it. A GameMode that sets nothing in C++ may do so in a Blueprint. */
function travelDrift({ project, scan, spawned }: Pairing, projectClass: ProjectClass): Drift[] {
  const mode = spawned.get(projectClass);
  if (!mode) return [];
  const agreed = travelOf(project, projectClass);
  // Without arrows the contract does not say which GameMode travels, so any of them may switch it on.
  const own = flagIn(scan, mode, 'bUseSeamlessTravel');
  const setting = project.travels?.length && agreed !== 'seamless' ? own : seamlessTravelIn(scan, mode);
  const travel = setting?.isOn ? 'seamless' : 'hard';
  const isSeamless = (each: ProjectClass): boolean | undefined => {
    const other = spawned.get(each);
    return other && seamlessTravelIn(scan, other)?.isOn;
  };
  const isLeftToAnother =
    !project.travels?.length && agreed === 'seamless' && gameModesOnMaps(project).some(isSeamless);
  if (!agreed || travel === agreed || isLeftToAnother) return [];
  const texts = {
    message: message(`code.other-travel.${travel}`, { name: mode.name }),
    reason: message('code.other-travel.reason'),
  };
  const severity = setting ? 'error' : defaultsOf(scan, mode).length > 0 ? 'warning' : 'info';
  return [{ rule: 'code-other-travel', severity, projectClass, travel, place: setting ?? mode, ...texts }];
}

/**
 * A switch that C++ does not set has the engine's default, unless C++ sets none on that part of the rig and so leaves it
 * to a Blueprint. A rig that the contract does not describe is not compared.
 */
function rigDrift({ scan, spawned }: Pairing, projectClass: ProjectClass): Drift[] {
  const body = spawned.get(projectClass);
  if (!body || !projectClass.rig || body.base !== projectClass.base) return [];
  const settings = rigSettingsIn(scan, body);
  const [agreed, defaults] = [switchesOf(projectClass), switchesOf({ base: projectClass.base })];
  const hasPart = { body: true, camera: true, movement: hasMovement(projectClass), arm: agreed.arm };
  const parts = new Set(RIG_FIELDS.flatMap(([name, part]) => (hasPart[part] && settings.has(name) ? part : [])));
  const compared = [
    ...(settings.has('arm') ? [['arm', 'body', 'USpringArmComponent'] as const] : []),
    ...RIG_FIELDS.filter(([, part]) => parts.has(part)),
  ];
  return compared.flatMap(([name, part, field]): Drift[] => {
    const setting = settings.get(name);
    const isOn = setting?.isOn ?? defaults[name];
    if (isOn === agreed[name]) return [];
    const texts = {
      message:
        name === 'arm'
          ? message('code.other-arm', { name: body.name, isOn })
          : message('code.other-rig', { name: body.name, part, field, isOn }),
      reason: message('code.other-rig.reason'),
    };
    const rig = { ...projectClass.rig, [name]: isOn };
    return [{ rule: 'code-other-rig', severity: 'warning', projectClass, rig, place: setting ?? body, ...texts }];
  });
}
