import { features } from '../app/features';
import { isDialogOpen } from '../store/dialogs';
import { isAvailable } from './command';
import { isComposing, isTyping, matchesKeys } from './keys';
import { runCommand } from './run-command';

const TEXT_EDITING = /^Mod\+(Shift\+)?([ACVXYZ]|Backspace|Delete)$/;

/** Runs the command for a key, unless a control, a text field, a menu or a dialog has a use for it. */
export function onShortcut(event: KeyboardEvent): void {
  const { target } = event;
  const isInPopup = target instanceof Element && target.closest('[role="menu"], [role="dialog"]') !== null;
  if (event.defaultPrevented || isComposing(event) || isDialogOpen() || isInPopup) return;
  const isPressing = target instanceof Element && target.matches('button, summary, a') && event.key === 'Enter';
  const isFree = (keys: string): boolean =>
    !(isTyping(target) || isPressing) || (keys.startsWith('Mod+') && !TEXT_EDITING.test(keys));
  const command = features.commands.find(
    (each) => each.keys?.some((keys) => matchesKeys(event, keys) && isFree(keys)) && isAvailable(each),
  );
  if (!command) return;
  event.preventDefault();
  runCommand(command.id);
}
