import type { Project } from '../../schemas/project';
import { currentProject } from '../store/project';
import type { Command } from './command';
import { isComposing, isTyping } from './keys';

const CONTROL = 'button, a, summary, label, [role="option"], [role^="menuitem"]';
const NAVIGATION_KEY = /^(Arrow\w+|Page\w+|Tab|[-+=])$/;

/** The press that a second click or a held key would repeat. */
interface FirstPress {
  readonly target: EventTarget | null;
  /** The project before the click acted. */
  project?: Project;
  command?: Command;
}

let first: FirstPress = { target: null };
let isIgnoringClick = false;

/** Records the command that the current press ran. */
export function notePressed(command: Command): void {
  first.command = command;
}

function ignore(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

const controlOf = ({ target }: Event): Element | null => (target instanceof Element ? target.closest(CONTROL) : null);

function onMouseDown(event: MouseEvent): void {
  const target = controlOf(event);
  if (event.detail <= 1) first = { target };
  const mayRepeat = first.command ? first.command.repeats : first.project === currentProject();
  isIgnoringClick = event.detail > 1 && !(target === first.target && mayRepeat);
  if (isIgnoringClick) ignore(event);
}

/** The project is read here, because the press itself may have committed a text field by taking its focus. */
function onMouseUp(): void {
  first.project ??= currentProject();
}

function onClick(event: MouseEvent): void {
  if (isIgnoringClick && event.detail > 1) ignore(event);
}

function onKeyDown(event: KeyboardEvent): void {
  const { key, target, repeat } = event;
  if (!repeat) first = { target };
  if (!repeat || isComposing(event)) return;
  const isText = isTyping(target) && target === first.target && key !== 'Enter' && key !== 'Escape';
  const mayRepeat = first.command ? first.command.repeats : isText || NAVIGATION_KEY.test(key);
  if (!mayRepeat) ignore(event);
}

/**
 * An action often puts another card or button in the place of the one that it acted on. The second click of a double
 * click and the repeats of a held key are therefore ignored, unless they only type, navigate or repeat a command
 * that is meant to repeat.
 */
export function guardAgainstRepeats(): void {
  const options = { capture: true };
  addEventListener('mousedown', onMouseDown, options);
  addEventListener('mouseup', onMouseUp, options);
  addEventListener('click', onClick, options);
  addEventListener('dblclick', onClick, options);
  addEventListener('keydown', onKeyDown, options);
}
