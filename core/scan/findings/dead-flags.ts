import { message } from '../../../messages/translator';
import type { CodeClass, CodeFunction, CodeProperty, Scan, ScanFinding } from '../scan';
import { isNeverSent } from './broken-replication';
import { isNeverOwned } from './rpc-without-owner';

/** Whether a Blueprint's variable or event is marked to replicate, in a class where the mark does nothing. */
export function isDeadFlag(scan: Scan, holder: CodeClass, member: CodeProperty | CodeFunction): boolean {
  const flag = 'type' in member ? member.replicated : member.rpc;
  if (!flag || !holder.asset) return false;
  return isNeverSent(scan, holder) || (flag === 'Server' && isNeverOwned(scan, holder));
}

/** Tutorials set these flags everywhere, and the game mostly works all the same. So a class gets one note for them all. */
export function deadFlags(scan: Scan): ScanFinding[] {
  return scan.classes.flatMap((holder): ScanFinding[] => {
    const { name: className, base, file, line } = holder;
    const dead = [...holder.properties, ...holder.functions].filter((each) => isDeadFlag(scan, holder, each));
    const members = dead.map(({ name }) => name);
    if (!base || members.length === 0) return [];
    const texts = {
      message: message('code.finding.dead-flags', { className, members }),
      reason: message(`code.finding.dead-flags.${isNeverSent(scan, holder) ? 'never-sent' : 'no-owner'}`, { base }),
    };
    return [{ rule: 'dead-replication-flags', severity: 'info', className, member: members[0], file, line, ...texts }];
  });
}
