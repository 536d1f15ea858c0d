import { type ReactNode, Suspense } from 'react';
import { CrashBoundary } from './crash-boundary';
import type { Contribution } from './features';

/** Renders what the features add to one place. One that is loading or has crashed does not affect the others. */
export function Contributions<Props extends object>({
  of,
  props,
}: {
  of: readonly Contribution<Props>[];
  props: Props;
}): ReactNode {
  return of.map(({ id, Component }) => (
    <CrashBoundary key={id}>
      <Suspense>
        <Component {...props} />
      </Suspense>
    </CrashBoundary>
  ));
}
