import { useEffect, useState } from 'react';
import { type Picture, pictureOf } from '../../formats/write/diagrams/svg-of';
import { attempt } from '../store/notices';

/** The rendered source. The last picture stays until the next is ready, so that an edit does not make it blink. */
export function usePicture(source: string): Picture | undefined {
  const [picture, setPicture] = useState<Picture>();
  useEffect(() => {
    let isWanted = true;
    attempt(() => pictureOf(source)).then((drawn) => isWanted && setPicture(drawn));
    return () => {
      isWanted = false;
    };
  }, [source]);
  return picture;
}
