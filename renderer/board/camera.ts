import { getViewportForBounds, type ReactFlowInstance, useReactFlow } from '@xyflow/react';
import { type RefObject, useEffect, useLayoutEffect } from 'react';
import { create } from 'zustand';
import { useProjectStore } from '../store/project';
import { boundsOf } from './layout';
import { useCanvasSize, useLayout } from './use-layout';

export const ZOOM = { min: 0.2, max: 2.5 };
const MARGIN = 6;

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

/** Tells the layout the canvas's size, and keeps the whole board in sight. */
export function useFittedBoard(canvas: RefObject<HTMLElement | null>): void {
  const flow = useReactFlow();
  const autoFit = useCamera((camera) => camera.autoFit);
  const { width, height } = useCanvasSize();
  const { x, y, zoom } = getViewportForBounds(boundsOf(useLayout()), width, height, ZOOM.min, ZOOM.max, 0);

  useLayoutEffect(() => {
    const element = canvas.current;
    if (!element) return undefined;
    const measure = (): void =>
      useCanvasSize.setState({
        width: Math.max(1, element.offsetWidth - 2 * MARGIN),
        height: Math.max(1, element.offsetHeight - MARGIN),
        windowKey: `${innerWidth} ${innerHeight} ${useProjectStore.getState().opening}`,
      });
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(element);
    return () => observer.disconnect();
  }, [canvas]);

  useLayoutEffect(() => {
    if (autoFit && flow.viewportInitialized)
      void flow.setViewport({ x: Math.round(x) + MARGIN, y: Math.round(y), zoom });
  }, [flow, autoFit, x, y, zoom]);

  useEffect(() => {
    useCamera.setState({ flow });
    return () => useCamera.setState({ flow: undefined, autoFit: true });
  }, [flow]);
}
