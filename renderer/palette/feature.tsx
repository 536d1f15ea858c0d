import type { Feature } from '../app/features';
import { openDialog } from '../store/dialogs';
import { Palette } from './palette';

async function openPalette(): Promise<void> {
  const chosen = await openDialog<() => void>((close) => <Palette close={close} />);
  chosen?.();
}

export const feature: Feature = {
  commands: [
    {
      id: 'palette.open',
      label: 'app.palette',
      keys: ['Mod+K', 'Mod+Shift+P'],
      menu: ['view', 1],
      perform: openPalette,
    },
  ],
};
