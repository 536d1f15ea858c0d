import { useEffect, useState } from 'react';
import { create } from 'zustand';
import { onOpening } from './project';

export type Side = 'left' | 'right' | 'bottom';

/** Whether the user folded or unfolded each panel. One without an entry folds by itself when it is idle. */
const useChoices = create<Partial<Record<Side, boolean>>>(() => ({}));

export const setPanelFolded = (side: Side, isFolded: boolean | undefined): void =>
  useChoices.setState({ [side]: isFolded });

onOpening(() => useChoices.setState({}, true));

const DOUBLE_CLICK_MS = 350;

/** True from a press until a second click can no longer follow. A key ends it at once. */
const useIsPointing = create<boolean>(() => false);
let timer: ReturnType<typeof setTimeout> | undefined;

function setPointing(isPointing: boolean, after = 0): void {
  clearTimeout(timer);
  if (after > 0) timer = setTimeout(() => useIsPointing.setState(isPointing, true), after);
  else useIsPointing.setState(isPointing, true);
}

addEventListener('pointerdown', () => setPointing(true), { capture: true });
addEventListener('pointerup', () => setPointing(false, DOUBLE_CLICK_MS), { capture: true });
addEventListener('pointercancel', () => setPointing(false), { capture: true });
addEventListener('keyup', () => setPointing(false), { capture: true });

/** A panel that folds or unfolds moves the board, so by itself it does so only between gestures. */
export function useIsFolded(side: Side, isIdle: boolean): boolean {
  const [wasIdle, setWasIdle] = useState(isIdle);
  const isDue = useIsPointing((isPointing) => !isPointing && isIdle !== wasIdle);
  if (isDue && isIdle !== wasIdle) setWasIdle(isIdle);
  // A panel that was unfolded by hand goes back to folding by itself once it has had something to say.
  useEffect(() => {
    if (!wasIdle && useChoices.getState()[side] === false) setPanelFolded(side, undefined);
  }, [wasIdle, side]);
  return useChoices((choices) => choices[side]) ?? wasIdle;
}
