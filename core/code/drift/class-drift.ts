import { message } from '../../../messages/translator';
import type { ProjectClass } from '../../../schemas/project-class';
import { gameModeOf, rosterClass, SLOT_BASES } from '../../project/roster';
import { hasCode } from '../class-names';
import { rosterIn } from '../setup';
import type { Drift } from './drift';
import type { Pairing } from './pairing';

/** Classes that the code lacks or derives from another base, and default classes that differ from the contract. */
export function classDrift(pairing: Pairing): Drift[] {
  const { project, classes } = pairing;
  const holders = new Set([...project.requirements.values()].flatMap(({ placedIn, skip }) => (skip ? [] : placedIn)));
  const differences = project.classes.filter(hasCode).flatMap((projectClass): Drift[] => {
    const { id, name, base } = projectClass;
    const found = classes.get(projectClass);
    if (!found) {
      const texts = { message: message('code.class-missing', { name }), reason: message('code.class-missing.reason') };
      return [{ rule: 'code-class-missing', severity: holders.has(id) ? 'error' : 'warning', projectClass, ...texts }];
    }
    if (!found.base || found.base === base || (base === 'Pawn' && found.base === 'SpectatorPawn')) return [];
    const texts = {
      message: message('code.other-base', { name: found.name, base, found: found.base }),
      reason: message('code.other-base.reason'),
    };
    return [{ rule: 'code-other-base', severity: 'error', projectClass, found, place: found, ...texts }];
  });
  const mode = gameModeOf(project);
  return [...differences, ...(mode ? rosterDrift(pairing, mode) : [])];
}

/**
 * A default class that C++ does not set is usually set in a Blueprint, so only one set to another class is reported.
 */
function rosterDrift({ project, scan, classes }: Pairing, projectClass: ProjectClass): Drift[] {
  const mode = classes.get(projectClass);
  return [...(mode ? rosterIn(scan, mode) : [])].flatMap(([slot, place]): Drift[] => {
    const agreed = rosterClass(project, slot);
    const [named] = [...classes].find(([, { name }]) => name === place.name) ?? [];
    if (!agreed || !named || named === agreed || !classes.has(agreed) || !SLOT_BASES[slot].includes(named.base))
      return [];
    const texts = {
      message: message('code.other-roster', { slot, agreed: agreed.name, found: place.name }),
      reason: message('code.other-roster.reason'),
    };
    return [{ rule: 'code-other-roster', severity: 'warning', projectClass, slot, named, place, ...texts }];
  });
}
