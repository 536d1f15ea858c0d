import { Maximize, ZoomIn, ZoomOut } from 'lucide-react';
import {
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import { flushSync } from 'react-dom';
import { type Picture, pictureOf } from '../../formats/write/diagrams/svg-of';
import { attempt } from '../store/notices';
import { useT } from '../store/preferences';
import { Button, IconButton } from '../ui/button';
import styles from './diagram-preview.module.css';

const ZOOM_STEP = 1.25;
const [MIN_ZOOM, MAX_ZOOM] = [0.05, 4];
const MAX_FIT_ZOOM = 1.25;
const ZOOM_KEYS: Readonly<Record<string, number>> = { '+': ZOOM_STEP, '=': ZOOM_STEP, '-': 1 / ZOOM_STEP };

/** Renders Mermaid source, fitted to its container until the user zooms. Dragging and the arrow keys pan it. */
export function DiagramPreview({ source, label }: { source: string; label: string }): ReactNode {
  const t = useT();
  const picture = usePicture(source);
  const frame = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLDivElement>(null);
  const [zoom, setZoom] = useState<number>();

  useLayoutEffect(() => {
    const drawn = picture && new DOMParser().parseFromString(picture.svg, 'image/svg+xml').documentElement;
    drawn?.setAttribute('aria-label', label);
    canvas.current?.replaceChildren(drawn ?? '');
  }, [picture, label]);

  /** Zooms around the pointer, or around the centre if there is no pointer. */
  const zoomBy = (factor: number, point?: { clientX: number; clientY: number }): void => {
    if (!frame.current || !canvas.current || !picture) return;
    const [view, before] = [frame.current.getBoundingClientRect(), canvas.current.getBoundingClientRect()];
    const { clientX = view.x + view.width / 2, clientY = view.y + view.height / 2 } = point ?? {};
    flushSync(() => setZoom(Math.min(MAX_ZOOM, Math.max(MIN_ZOOM, (before.width / picture.width) * factor))));
    const after = canvas.current.getBoundingClientRect();
    const growth = after.width / before.width;
    frame.current.scrollBy(
      after.x + (clientX - before.x) * growth - clientX,
      after.y + (clientY - before.y) * growth - clientY,
    );
  };

  // React's wheel listeners are passive, so they cannot stop the browser from zooming the whole page.
  useEffect(() => {
    const listening = new AbortController();
    const onWheel = (event: WheelEvent): void => {
      if (!event.ctrlKey && !event.metaKey) return;
      event.preventDefault();
      zoomBy(ZOOM_STEP ** (-event.deltaY / 100), event);
    };
    frame.current?.addEventListener('wheel', onWheel, { passive: false, signal: listening.signal });
    return () => listening.abort();
  });

  const pan = ({ currentTarget, pointerId, movementX, movementY }: PointerEvent): void => {
    if (currentTarget.hasPointerCapture(pointerId)) frame.current?.scrollBy(-movementX, -movementY);
  };
  const onKeyDown = ({ key, ctrlKey, metaKey }: KeyboardEvent): void => {
    if (ZOOM_KEYS[key] && !ctrlKey && !metaKey) zoomBy(ZOOM_KEYS[key]);
  };
  const fitted =
    picture && `min(100cqw, ${(100 * picture.width) / picture.height}cqh, ${picture.width * MAX_FIT_ZOOM}px)`;

  return (
    <div className={styles.preview}>
      <section
        ref={frame}
        className={styles.frame}
        aria-label={label}
        aria-busy={!picture}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a region that scrolls must take the keyboard
        tabIndex={0}
        onKeyDown={onKeyDown}
      >
        <div
          ref={canvas}
          className={styles.paper}
          style={{ width: zoom && picture ? picture.width * zoom : fitted }}
          onPointerDown={({ currentTarget, pointerId }) => currentTarget.setPointerCapture(pointerId)}
          onPointerMove={pan}
        />
      </section>
      <div className={styles.zoom}>
        <IconButton small icon={ZoomOut} label={t('diagrams.zoom-out')} onClick={() => zoomBy(1 / ZOOM_STEP)} />
        <Button small look="quiet" title={t('diagrams.actual-size')} onClick={() => setZoom(1)}>
          {zoom ? `${Math.round(zoom * 100)}%` : '1:1'}
        </Button>
        <IconButton small icon={ZoomIn} label={t('diagrams.zoom-in')} onClick={() => zoomBy(ZOOM_STEP)} />
        <IconButton small icon={Maximize} label={t('diagrams.fit')} onClick={() => setZoom(undefined)} />
      </div>
    </div>
  );
}

/** Renders Mermaid source. The previous picture stays until the next is ready, so edits do not cause flicker. */
function usePicture(source: string): Picture | undefined {
  const [picture, setPicture] = useState<Picture>();
  useEffect(() => {
    let isCurrent = true;
    attempt(() => pictureOf(source)).then((drawn) => isCurrent && setPicture(drawn));
    return () => {
      isCurrent = false;
    };
  }, [source]);
  return picture;
}
