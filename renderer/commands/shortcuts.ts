import { features } from '../app/features';
import { isDialogOpen } from '../store/dialogs';
import { isAvailable } from './command';
import { isComposing, isTyping, matchesKeys } from './keys';
import { runCommand } from './run-command';

const TEXT_EDITING = /^Mod\+(Shift\+)?([ACVXYZ]|Backspace|Delete)$/;
const PRESSED_BY_ENTER = 'button, summary, a';
const KEEPS_FOCUS = '[role="dialog"] *, [aria-haspopup], [aria-keyshortcuts]';
const KEYED_LIST = '[role="listbox"], [role="grid"], [role="document"]';

/** Runs the command for a key, unless a control, a text field, a menu or a dialog has a use for it. */
export function onShortcut(event: KeyboardEvent): void {
  const { target } = event;
  const isInPopup = target instanceof Element && target.closest('[role="menu"], [role="dialog"]') !== null;
  if (event.defaultPrevented || isComposing(event) || isDialogOpen() || isInPopup) return;
  const isPressing = target instanceof Element && target.matches(PRESSED_BY_ENTER) && event.key === 'Enter';
  const isFree = (keys: string): boolean =>
    !(isTyping(target) || isPressing) || (keys.startsWith('Mod+') && !TEXT_EDITING.test(keys));
  const command = features.commands.find(
    (each) => each.keys?.some((keys) => matchesKeys(event, keys) && isFree(keys)) && isAvailable(each),
  );
  if (!command) return;
  event.preventDefault();
  runCommand(command.id);
}

/** A clicked button hands the focus back, so that the next Enter goes to the selection and does not press it again. */
export function returnFocusAfterClicks(): void {
  let before: Element | null = null;
  const remember = (): void => {
    before = document.activeElement;
  };
  addEventListener('pointerdown', remember, { capture: true });
  addEventListener('click', ({ target, detail }) => {
    const button = target instanceof Element ? target.closest<HTMLElement>(PRESSED_BY_ENTER) : null;
    if (detail === 0 || !button || button !== document.activeElement || button.matches(KEEPS_FOCUS)) return;
    button.blur();
    if (before instanceof HTMLElement && before.matches(KEYED_LIST)) before.focus({ preventScroll: true });
  });
}
