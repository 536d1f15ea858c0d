import { message } from '../../../messages/translator';
import type { Base } from '../../../schemas/base';
import { ENGINE_PARENTS } from '../../unreal/engine-parents';
import { ownDefaultsOf, type Scan, type ScanFinding, staticClassIn } from '../scan';

const WRONG_STATE: Partial<Record<Base, Base>> = { GameMode: 'GameStateBase', GameModeBase: 'GameState' };

/** GameMode goes with GameState, and GameModeBase with GameStateBase. */
export function mismatchedGameState(scan: Scan): ScanFinding[] {
  return scan.classes.flatMap((mode): ScanFinding[] => {
    const wrong = mode.base && WRONG_STATE[mode.base];
    const assignment = wrong && ownDefaultsOf(mode).find(({ field }) => field === 'GameStateClass');
    const state = assignment && staticClassIn(assignment);
    if (!mode.base || !wrong || !assignment || !state) return [];
    const scannedBases = scan.classes.filter(({ name }) => name === state).map(({ base }) => base);
    const bases = scannedBases.length > 0 ? scannedBases : [ENGINE_PARENTS.get(state)];
    if (bases.some((base) => base !== wrong)) return [];
    const { file, line, member } = assignment;
    const texts = {
      message: message('code.finding.mismatched', { mode: mode.name, modeBase: mode.base, state, stateBase: wrong }),
      reason: message('code.finding.mismatched.reason'),
    };
    return [{ rule: 'mismatched-game-state', severity: 'error', className: mode.name, file, line, member, ...texts }];
  });
}
