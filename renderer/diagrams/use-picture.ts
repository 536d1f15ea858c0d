import { useEffect, useState } from 'react';
import { type Picture, pictureOf } from '../../formats/write/diagrams/svg-of';
import { attempt } from '../store/notices';

/** Renders Mermaid source. The previous picture stays until the next is ready, so edits do not cause flicker. */
export function usePicture(source: string): Picture | undefined {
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
