import { getViewportForBounds, type ReactFlowInstance, useReactFlow } from '@xyflow/react';
import { type RefObject, useEffect, useLayoutEffect, useState } from 'react';
import { create } from 'zustand';
import { boundsOf } from './layout';
import { useSettledLayout } from './use-layout';

export const ZOOM = { least: 0.2, most: 2.5 };
const MOST_FITTED = 1.8;

interface Camera {
  /** The whole board is kept in sight, whatever the window and the classes do, until the user pans or zooms. */
  readonly follows: boolean;
  readonly flow?: ReactFlowInstance;
}

export const useCamera = create<Camera>(() => ({ follows: true }));

export const fitBoard = (): void => useCamera.setState({ follows: true });
export const freeCamera = (): void => useCamera.setState({ follows: false });

export function zoomBy(factor: number): void {
  const { flow } = useCamera.getState();
  freeCamera();
  void flow?.zoomTo(flow.getZoom() * factor);
}

/** Keeps the board fitted. Gives the scale for its text, which makes up for a small window or a large one. */
export function useFittedBoard(canvas: RefObject<HTMLElement | null>): number {
  const flow = useReactFlow();
  const follows = useCamera((camera) => camera.follows);
  const [size, setSize] = useState({ width: 1000, height: 700 });
  const { x, y, zoom } = getViewportForBounds(
    boundsOf(useSettledLayout()),
    size.width,
    size.height,
    ZOOM.least,
    MOST_FITTED,
    '5px',
  );

  useLayoutEffect(() => {
    const element = canvas.current;
    if (!element) return undefined;
    const measure = (): void => setSize({ width: element.offsetWidth, height: element.offsetHeight });
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(element);
    return () => observer.disconnect();
  }, [canvas]);

  useLayoutEffect(() => {
    if (follows && flow.viewportInitialized) void flow.setViewport({ x, y, zoom });
  }, [flow, follows, x, y, zoom]);

  useEffect(() => {
    useCamera.setState({ flow });
    return () => useCamera.setState({ flow: undefined, follows: true });
  }, [flow]);

  return Math.min(1.15, Math.max(0.8, Math.round(20 / zoom) / 20));
}
