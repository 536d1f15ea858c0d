import { type ReactNode, Suspense } from 'react';
import { CrashBoundary } from './crash-boundary';
import type { Part } from './feature-interface';

/** Draws what the features add in one place. One that is still loading, or fails, leaves the others alone. */
export function Parts<Props extends object>({ of, props }: { of: readonly Part<Props>[]; props: Props }): ReactNode {
  return of.map(({ id, Component }) => (
    <CrashBoundary key={id}>
      <Suspense>
        <Component {...props} />
      </Suspense>
    </CrashBoundary>
  ));
}
