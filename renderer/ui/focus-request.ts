import { type RefObject, useEffect, useRef } from 'react';
import { create } from 'zustand';

const useRequest = create<string | undefined>(() => undefined);

/** Moves the focus to the field of this name, now or as soon as it is drawn. */
export const requestFocus = (name: string): void => useRequest.setState(name, true);

export function useFocusOnRequest<Field extends HTMLInputElement | HTMLTextAreaElement>(
  name: string,
): RefObject<Field | null> {
  const field = useRef<Field>(null);
  const isRequested = useRequest((requested) => requested === name);
  useEffect(() => {
    if (!isRequested) return;
    field.current?.focus();
    field.current?.select();
    useRequest.setState(undefined, true);
  }, [isRequested]);
  return field;
}
