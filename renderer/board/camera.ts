import { getViewportForBounds, type ReactFlowInstance, useReactFlow, type Viewport } from '@xyflow/react';
import { type RefObject, useEffect, useLayoutEffect, useState } from 'react';
import { create } from 'zustand';
import type { LayoutBox } from '../../schemas/project';
import { boundsOf, type Layout, overlaps } from './layout';
import { useLayout } from './use-layout';

export const ZOOM = { min: 0.2, max: 2.5 };
const MAX_FIT_ZOOM = 1.8;
const MARGIN = 5;
/** The size of the bottom left corner of the canvas that the toolbar covers. */
const TOOLS = { width: 146, height: 72 };

interface Camera {
  /** While this is true, the board is refitted after every change. Panning or zooming turns it off. */
  readonly autoFit: boolean;
  readonly flow?: ReactFlowInstance;
}

export const useCamera = create<Camera>(() => ({ autoFit: true }));

export const fitBoard = (): void => useCamera.setState({ autoFit: true });
export const stopAutoFit = (): void => useCamera.setState({ autoFit: false });

export function zoomBy(factor: number): void {
  const { flow } = useCamera.getState();
  stopAutoFit();
  void flow?.zoomTo(flow.getZoom() * factor);
}

/** Fits the whole board into the canvas. If the toolbar would cover a class, the board is fitted above it. */
function fittedViewport(layout: Layout, { width, height }: Pick<LayoutBox, 'width' | 'height'>): Viewport {
  const fit = (bottom: number): Viewport =>
    getViewportForBounds(boundsOf(layout), width, height, ZOOM.min, MAX_FIT_ZOOM, {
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

/** Keeps the board fitted, and returns a text scale that keeps text readable in small and large windows. */
export function useFittedBoard(canvas: RefObject<HTMLElement | null>): number {
  const flow = useReactFlow();
  const autoFit = useCamera((camera) => camera.autoFit);
  const [size, setSize] = useState({ width: 1000, height: 700 });
  const { x, y, zoom } = fittedViewport(useLayout(), size);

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
    if (autoFit && flow.viewportInitialized) void flow.setViewport({ x, y, zoom });
  }, [flow, autoFit, x, y, zoom]);

  useEffect(() => {
    useCamera.setState({ flow });
    return () => useCamera.setState({ flow: undefined, autoFit: true });
  }, [flow]);

  return Math.min(1.15, Math.max(0.8, Math.round(20 / zoom) / 20));
}
