import { type ReactNode, useLayoutEffect, useRef } from 'react';

/** Shows HTML in a shadow root to isolate its styles. Pass only HTML that Septet's own writers have escaped. */
export function ShadowHtml({ html, className }: { html: string; className?: string }): ReactNode {
  const host = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const root = host.current?.shadowRoot ?? host.current?.attachShadow({ mode: 'open' });
    if (!root) return;
    root.innerHTML = html;
    // A browser looks for a link's anchor only outside shadow roots.
    for (const link of root.querySelectorAll('a')) {
      link.onclick = (event) => {
        event.preventDefault();
        root.getElementById(link.hash.slice(1))?.scrollIntoView();
      };
    }
  }, [html]);
  return <div ref={host} className={className} />;
}
