import { LANGUAGES } from '../../schemas/language';
import type { Command } from '../commands/command';
import { isTyping } from '../commands/keys';
import { guardAgainstRepeats } from '../commands/repeat-guard';
import { onShortcut, returnFocusAfterClicks } from '../commands/shortcuts';
import { importPasted } from '../import/import-documents';
import { isDialogOpen } from '../store/dialogs';
import { attempt } from '../store/notices';
import { THEMES, usePreferences } from '../store/preferences';
import { redo, undo, useProjectStore } from '../store/project';
import type { Feature } from './features';

/** Anything pasted outside a text field is imported as a document. */
function onPaste(event: ClipboardEvent): void {
  const { clipboardData, target, defaultPrevented } = event;
  if (!clipboardData || defaultPrevented || isTyping(target) || isDialogOpen()) return;
  event.preventDefault();
  void attempt(() => importPasted(clipboardData));
}

const history: Command[] = [
  {
    id: 'edit.undo',
    label: 'app.undo',
    keys: ['Mod+Z'],
    repeats: true,
    menu: ['edit', 10],
    when: () => useProjectStore.getState().past.length > 0,
    perform: undo,
  },
  {
    id: 'edit.redo',
    label: 'app.redo',
    keys: ['Mod+Shift+Z', 'Mod+Y'],
    repeats: true,
    menu: ['edit', 11],
    when: () => useProjectStore.getState().future.length > 0,
    perform: redo,
  },
];

const themes = THEMES.map(
  (theme, index): Command => ({
    id: `theme.${theme}`,
    label: `theme.${theme}`,
    menu: ['view', 70 + index],
    checked: () => usePreferences.getState().theme === theme,
    perform: () => usePreferences.setState({ theme }),
  }),
);

const languages = LANGUAGES.map(
  (language, index): Command => ({
    id: `language.${language}`,
    label: `language.${language}`,
    menu: ['view', 80 + index],
    checked: () => usePreferences.getState().language === language,
    perform: () => usePreferences.setState({ language }),
  }),
);

export const feature: Feature = {
  commands: [...history, ...themes, ...languages],
  start() {
    guardAgainstRepeats();
    returnFocusAfterClicks();
    addEventListener('keydown', onShortcut);
    addEventListener('paste', onPaste);
  },
};
