import { message } from '../../../messages/translator';
import type { Base } from '../../../schemas/base';
import { replicationOf } from '../replication';
import type { Scan, ScanFinding } from '../scan';

/** Objects of these classes are never replicated. */
const NEVER_SENT: readonly Base[] = ['GameMode', 'GameModeBase', 'GameSession', 'HUD', 'UserWidget', 'GameInstance'];

/** Properties that are declared as replicated and cannot be, or are never registered. */
export function brokenReplication(scan: Scan): ScanFinding[] {
  return scan.classes.flatMap((holder) =>
    holder.properties.flatMap((property): ScanFinding[] => {
      const { name: className, base } = holder;
      const { name: member, file, line } = property;
      const at = { className, member, file, line };
      if (property.replicated && base && NEVER_SENT.includes(base)) {
        const texts = {
          message: message('code.finding.never-sent', { className, member }),
          reason: message('code.finding.never-sent.reason', { base }),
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
