import { message } from '../../../messages/translator';
import { FACTS, isReplicated } from '../../unreal/facts';
import { replicatesIn } from '../class-setup';
import { replicationOf } from '../replication';
import type { CodeClass, Scan, ScanFinding } from '../scan';

/** These actors are not replicated by default, but a game can make them so. */
const MAY_BE_SENT = new Set(['AIController', 'PlayerCameraManager', 'SpectatorPawn']);

export function isNeverSent(scan: Scan, holder: CodeClass): boolean {
  const { base } = holder;
  if (!base || isReplicated(FACTS[base])) return false;
  return !MAY_BE_SENT.has(base) || !replicatesIn(scan, holder);
}

/** Properties that are declared as replicated and cannot be, or are never registered. */
export function brokenReplication(scan: Scan): ScanFinding[] {
  return scan.classes.flatMap((holder) =>
    holder.properties.flatMap((property): ScanFinding[] => {
      const { name: className, base } = holder;
      const { name: member, file, line } = property;
      const at = { className, member, file, line };
      if (property.replicated && base && isNeverSent(scan, holder)) {
        const texts = {
          message: message('code.finding.never-sent', { className, member }),
          reason: MAY_BE_SENT.has(base)
            ? message('code.finding.never-sent.by-default', { base })
            : message('code.finding.never-sent.reason', { base }),
        };
        return [{ rule: 'replicated-but-never-sent', severity: 'error', ...at, ...texts }];
      }
      if (replicationOf(scan, holder, property) !== 'unregistered') return [];
      const texts = {
        message: message('code.finding.unregistered', { className, member }),
        reason: message('code.finding.unregistered.reason'),
      };
      return [{ rule: 'replicated-but-unregistered', severity: 'warning', ...at, ...texts }];
    }),
  );
}
