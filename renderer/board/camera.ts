import { getViewportForBounds, type ReactFlowInstance, useReactFlow, type Viewport } from '@xyflow/react';
import { type RefObject, useEffect, useLayoutEffect, useState } from 'react';
import { create } from 'zustand';
import type { Box } from '../../schemas/project';
import { boundsOf, type Layout, overlaps } from './layout';
import { useSettledLayout } from './use-layout';

export const ZOOM = { least: 0.2, most: 2.5 };
const MOST_FITTED = 1.8;
const MARGIN = 5;
/** The corner of the canvas, at the bottom left, that its tools take. */
const TOOLS = { width: 146, height: 72 };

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

/** The whole board in a canvas of this size: above the tools, if they would cover a class. */
function fitted(layout: Layout, { width, height }: Pick<Box, 'width' | 'height'>): Viewport {
  const fit = (bottom: number): Viewport =>
    getViewportForBounds(boundsOf(layout), width, height, ZOOM.least, MOST_FITTED, {
      x: `${MARGIN}px`,
      top: `${MARGIN}px`,
      bottom: `${bottom}px`,
    });
  const whole = fit(MARGIN);
  const { x, y, zoom } = whole;
  const tools = {
    x: -x / zoom,
    y: (height - TOOLS.height - y) / zoom,
    width: TOOLS.width / zoom,
    height: TOOLS.height / zoom,
  };
  return [...layout.boxes.values()].some((box) => overlaps(box, tools)) ? fit(TOOLS.height) : whole;
}

/** Keeps the board fitted. Gives the scale for its text, which makes up for a small window or a large one. */
export function useFittedBoard(canvas: RefObject<HTMLElement | null>): number {
  const flow = useReactFlow();
  const follows = useCamera((camera) => camera.follows);
  const [size, setSize] = useState({ width: 1000, height: 700 });
  const { x, y, zoom } = fitted(useSettledLayout(), size);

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
