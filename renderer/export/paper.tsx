import { type ReactNode, useLayoutEffect, useRef } from 'react';

/** HTML that Septet's own writers made and escaped, in a tree where neither its styles nor the editor's reach the other. */
export function Paper({ html, className }: { html: string; className?: string }): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const root = host.current?.shadowRoot ?? host.current?.attachShadow({ mode: 'open' });
    if (root) root.innerHTML = html;
  }, [html]);
  return <div ref={host} className={className} />;
}
