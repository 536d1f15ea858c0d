import type { Project } from '../../schemas/project';
import { currentProject } from '../store/project';
import type { Command } from './command';
import { isComposing, isTyping } from './keys';

const CONTROL = 'button, a, summary, label, [role="option"], [role^="menuitem"]';
const NAVIGATION_KEY = /^(Arrow\w+|Page\w+|Tab|[-+=])$/;
const DOUBLE_CLICK = { ms: 500, pixels: 3 };

/** The press that a second click or a held key would repeat. */
interface FirstPress {
  readonly target: EventTarget | null;
  /** The project before the click acted. */
  project?: Project;
  command?: Command;
  release?: MouseEvent;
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

/** Cards and menus act on a pointer event, which comes before the mouse event and carries no count of clicks. */
function onPointerDown(event: PointerEvent): void {
  const { target, release } = first;
  if (!target || !release || target === controlOf(event)) return;
  const distance = Math.hypot(event.clientX - release.clientX, event.clientY - release.clientY);
  if (distance <= DOUBLE_CLICK.pixels && event.timeStamp - release.timeStamp < DOUBLE_CLICK.ms) event.stopPropagation();
}

function onMouseDown(event: MouseEvent): void {
  const target = controlOf(event);
  if (event.detail <= 1) first = { target };
  const mayRepeat = first.command ? first.command.repeats : first.project === currentProject();
  isIgnoringClick = event.detail > 1 && !(target === first.target && mayRepeat);
  if (isIgnoringClick) ignore(event);
}

/** The project is read here, because the press itself may have committed a text field by taking its focus. */
function onMouseUp(event: MouseEvent): void {
  first.release = event;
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
  addEventListener('pointerdown', onPointerDown, options);
  addEventListener('mousedown', onMouseDown, options);
  addEventListener('mouseup', onMouseUp, options);
  addEventListener('click', onClick, options);
  addEventListener('dblclick', onClick, options);
  addEventListener('keydown', onKeyDown, options);
}
