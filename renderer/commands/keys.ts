const IS_MAC = /Mac/.test(navigator.platform);

/** Digits are read from the physical key, since some layouts need Shift for them. So are letters on a non-Latin layout. */
function keyOf({ key, code }: KeyboardEvent): string {
  const [, digit, letter] = /^(?:Digit(\d)|Key([A-Z]))$/.exec(code) ?? [];
  const isAscii = /^[ -~]+$/.test(key);
  return (digit ?? (isAscii ? key : (letter ?? key))).toLowerCase();
}

export function matchesKeys(event: KeyboardEvent, keys: string): boolean {
  const parts = keys.split('+');
  return (
    keyOf(event) === parts.at(-1)?.toLowerCase() &&
    (IS_MAC ? event.metaKey : event.ctrlKey) === parts.includes('Mod') &&
    !(IS_MAC ? event.ctrlKey : event.metaKey) &&
    event.altKey === parts.includes('Alt') &&
    event.shiftKey === parts.includes('Shift')
  );
}

/** A shortcut in the key names of this operating system. */
export function keysLabel(given: string): string {
  const keys = given.replace('Escape', 'Esc');
  if (!IS_MAC) return keys.replace('Mod', 'Ctrl');
  return keys.replace('Mod+', '⌘').replace('Shift+', '⇧').replace('Alt+', '⌥');
}

export const acceleratorOf = (keys: string): string => keys.replace('Mod', 'CmdOrCtrl');

/** Whether keys pressed on this element are text, or choose from a list. */
export function isTyping(target: EventTarget | null): boolean {
  const field = 'textarea, select, [contenteditable="true"], input:not([type="checkbox"], [type="radio"])';
  return target instanceof Element && target.matches(field);
}

/** The Enter that ends a composition belongs to the input method. Safari marks it only by its code. */
export const isComposing = (event: KeyboardEvent): boolean => event.isComposing || event.keyCode === 229;
