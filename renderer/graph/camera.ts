import { useReactFlow } from '@xyflow/react';
import { type RefObject, useLayoutEffect, useState } from 'react';
import type { LayoutBox } from '../../schemas/project';
import type { GraphLayout } from './layout';

export const ZOOM = { min: 0.25, max: 2, step: 1.2 };
/** A tall graph scrolls rather than shrink below `readable`. */
const FIT = { readable: 0.75, max: 1.25 };
/** The lanes' titles cover the top of the canvas. */
const MARGIN = { top: 44, other: 12 };
/** The graph is centred as if it grew in steps of this, so that most edits leave it where it is. */
const HEIGHT_STEP = 220;

export interface Camera {
  /** Shows the whole graph, however small. */
  fitAll(): void;
  zoomBy(factor: number): void;
  /** The graph is refitted after every change until someone pans or zooms. */
  stopFitting(): void;
  /** Pans as little as will bring a box into sight. */
  reveal(box: LayoutBox): void;
}

export function useCamera(canvas: RefObject<HTMLElement | null>, { width, height }: GraphLayout): Camera {
  const flow = useReactFlow();
  const [fitting, setFitting] = useState<'readable' | 'all' | undefined>('readable');
  const [size, setSize] = useState({ width: 1000, height: 600 });

  useLayoutEffect(() => {
    const element = canvas.current;
    if (!element) return undefined;
    const measure = (): void => setSize({ width: element.offsetWidth, height: element.offsetHeight });
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(element);
    return () => observer.disconnect();
  }, [canvas]);

  const room = size.height - MARGIN.top - MARGIN.other;
  const byHeight = room / height;
  const least = fitting === 'all' ? ZOOM.min : FIT.readable;
  const zoom = Math.max(ZOOM.min, Math.min(FIT.max, size.width / width, Math.max(least, byHeight)));
  const x = (size.width - width * zoom) / 2;
  const y = MARGIN.top + Math.max(0, (room - Math.ceil(height / HEIGHT_STEP) * HEIGHT_STEP * zoom) / 2);
  useLayoutEffect(() => {
    if (fitting && flow.viewportInitialized) void flow.setViewport({ x, y, zoom });
  }, [flow, fitting, x, y, zoom]);

  return {
    fitAll() {
      setFitting('all');
      void flow.setViewport({ x, y, zoom });
    },
    stopFitting: () => setFitting(undefined),
    zoomBy(factor) {
      setFitting(undefined);
      void flow.zoomTo(flow.getZoom() * factor);
    },
    reveal(box) {
      const now = flow.getViewport();
      const shifted = (offset: number, start: number, length: number, near: number, far: number): number =>
        Math.max(near - start * now.zoom, Math.min(offset, far - (start + length) * now.zoom));
      const next = {
        x: shifted(now.x, box.x, box.width, 0, size.width),
        y: shifted(now.y, box.y, box.height, MARGIN.top, size.height - MARGIN.other),
        zoom: now.zoom,
      };
      if (next.x !== now.x || next.y !== now.y) void flow.setViewport(next);
    },
  };
}
