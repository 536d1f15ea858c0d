import type { PointerEvent as ReactPointerEvent } from 'react';
import { create } from 'zustand';
import { place } from '../../core/edits/place';
import type { Pin } from '../../core/flow/flow';
import { placeBySearch } from '../cards/place-dialog';
import { attempt } from '../store/notices';
import { edit } from '../store/project';
import { selectPin } from './graph-store';

const THRESHOLD = 5;

export interface PinDrag {
  readonly pin: Pin;
  readonly x: number;
  readonly y: number;
  /** The class under the pointer. */
  readonly classId?: string;
}

export const usePinDrag = create<PinDrag | undefined>(() => undefined);

/** What the graph has at a point of the window. */
export function targetAt(x: number, y: number): { pinId?: string; classId?: string; isEmpty: boolean } {
  const element = document.elementFromPoint(x, y);
  const nearest = (selector: string) => element?.closest<HTMLElement>(`.react-flow ${selector}`)?.dataset;
  return {
    pinId: nearest('[data-requirement]')?.requirement,
    classId: nearest('[data-class]')?.class,
    isEmpty: !!element?.closest('.react-flow') && !element.closest('.react-flow__node'),
  };
}

/** Dropping a card on a node moves it to that class. Dropping it on empty space asks for a class. */
export function startPinDrag(pin: Pin, start: ReactPointerEvent): void {
  if (start.button !== 0) return;
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  const stop = (): void => {
    listening.abort();
    usePinDrag.setState(undefined, true);
  };
  const move = ({ clientX: x, clientY: y }: PointerEvent): void => {
    if (!usePinDrag.getState() && Math.hypot(x - start.clientX, y - start.clientY) < THRESHOLD) return;
    usePinDrag.setState({ pin, x, y, classId: targetAt(x, y).classId }, true);
  };
  const drop = ({ clientX, clientY }: PointerEvent): void => {
    const wasDragged = usePinDrag.getState() !== undefined;
    stop();
    if (!wasDragged) return;
    const { classId, isEmpty } = targetAt(clientX, clientY);
    selectPin(pin.id);
    if (classId !== undefined) edit(place([pin.id], classId));
    else if (isEmpty) void attempt(() => placeBySearch([pin.id]));
  };
  const cancel = (event: KeyboardEvent): void => {
    if (event.key !== 'Escape') return;
    event.preventDefault();
    stop();
  };
  addEventListener('pointermove', move, options);
  addEventListener('pointerup', drop, options);
  addEventListener('pointercancel', stop, options);
  addEventListener('keydown', cancel, options);
}
