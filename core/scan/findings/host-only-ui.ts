import { message } from '../../../messages/translator';
import { FACTS, isGameMode, isUi } from '../../unreal/facts';
import { isOnlineGame } from '../engine-classes';
import type { Scan, ScanFinding } from '../scan';

/**
 * A Blueprint does not crash on a client that has no GameMode: its cast fails. Most such uses are behind a button that
 * only the host has, so a widget or a HUD gets one note for them all.
 */
export function hostOnlyUi(scan: Scan): ScanFinding[] {
  if (!isOnlineGame(scan)) return [];
  const { classes } = scan;
  const modes = new Set(classes.flatMap(({ base, name }) => (base && isGameMode(FACTS[base]) ? name : [])));
  return classes.flatMap(({ name: className, base, functions, file, line }): ScanFinding[] => {
    const users = functions.filter(({ graph }) => graph?.uses.some(({ holder }) => modes.has(holder)));
    const members = users.map(({ name }) => name);
    if (!base || !isUi(FACTS[base]) || members.length === 0) return [];
    const texts = {
      message: message('code.finding.host-only', { className, members }),
      reason: message('code.finding.host-only.reason'),
    };
    return [{ rule: 'game-mode-on-client', severity: 'info', className, member: members[0], file, line, ...texts }];
  });
}
