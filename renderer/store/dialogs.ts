import type { ReactNode } from 'react';
import { create } from 'zustand';
import { onOpening } from './project';

interface OpenDialog {
  readonly key: number;
  readonly element: ReactNode;
  dismiss(): void;
}

/** The topmost comes last. */
export const useDialogs = create<readonly OpenDialog[]>(() => []);

let opened = 0;

/** Shows a `<Dialog>` until it calls `close` with its answer. Escape and its close button answer `undefined`. */
export function openDialog<Answer = void>(
  render: (close: (answer?: Answer) => void) => ReactNode,
): Promise<Answer | undefined> {
  const key = opened++;
  return new Promise((resolve) => {
    const close = (answer?: Answer): void => {
      useDialogs.setState((dialogs) => dialogs.filter((each) => each.key !== key), true);
      resolve(answer);
    };
    useDialogs.setState((dialogs) => [...dialogs, { key, element: render(close), dismiss: () => close() }], true);
  });
}

export const isDialogOpen = (): boolean => useDialogs.getState().length > 0;

// The system may open another project in this window at any time, and no answer about the old one may reach it.
onOpening(() => {
  for (const { dismiss } of useDialogs.getState()) dismiss();
});
