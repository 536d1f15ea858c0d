import { type ReactNode, useMemo } from 'react';
import { LOGIN_STEPS, LOGOUT } from '../../../core/engine/login-steps';
import { lifelineOf } from '../../../core/simulate/lifeline';
import { useT } from '../../store/preferences';
import { PageFrame } from '../page-frame';
import { ranked } from '../ranked';
import { useHoldings } from '../use-holdings';
import { Timeline } from './timeline';

/** The reconnect scenario tells what follows a logout. */
const STEPS = LOGIN_STEPS.filter((step) => step !== LOGOUT);

export function LoginPage(): ReactNode {
  const t = useT();
  const holdings = useHoldings();
  const groups = useMemo(
    () =>
      ranked(holdings, ({ facts }) => lifelineOf(facts, STEPS, 'loading').spawn ?? 0).map((each) => ({
        ...each,
        cards: [],
      })),
    [holdings],
  );
  return (
    <PageFrame page="login" title={t('simulate.page.login')} footnote={t('simulate.login.hint')}>
      <Timeline groups={groups} steps={STEPS} start="loading" />
    </PageFrame>
  );
}
