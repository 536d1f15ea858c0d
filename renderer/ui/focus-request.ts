import { type RefObject, useEffect, useRef } from 'react';
import { create } from 'zustand';

const useRequest = create<string | undefined>(() => undefined);

/** Focuses the field with this name, now or as soon as it renders. */
export const requestFocus = (name: string): void => useRequest.setState(name, true);

export function useFocusOnRequest<Control extends HTMLInputElement | HTMLTextAreaElement>(
  name: string,
): RefObject<Control | null> {
  const field = useRef<Control>(null);
  const isRequested = useRequest((requested) => requested === name);
  useEffect(() => {
    if (!isRequested) return;
    field.current?.focus();
    field.current?.select();
    useRequest.setState(undefined, true);
  }, [isRequested]);
  return field;
}
