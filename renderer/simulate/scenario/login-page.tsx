import { type ReactNode, useMemo } from 'react';
import { sortedBy } from '../../../core/collections';
import { classInRole } from '../../../core/project/roster';
import { lifelineOf } from '../../../core/simulate/lifeline';
import { LOGIN_STEPS, LOGOUT } from '../../../core/unreal/engine-steps';
import { useT } from '../../store/preferences';
import { useProject } from '../../store/project';
import { useCardsByClass } from '../class-rows';
import { PageFrame } from '../page-frame';
import { Timeline } from './timeline';

/** Logout is left out because the reconnect scenario covers it. */
const STEPS = LOGIN_STEPS.filter((step) => step !== LOGOUT);

export function LoginPage(): ReactNode {
  const t = useT();
  const classCards = useCardsByClass();
  const firstBody = useProject((project) => classInRole(project, 'Pawn'));
  const groups = useMemo(() => {
    // RestartPlayer spawns only the default Pawn class.
    const made = classCards.filter(({ holder, facts }) => facts.lifetime !== 'body' || holder === firstBody);
    const inOrder = sortedBy(made, ({ facts }) => lifelineOf(facts, STEPS, 'loading').spawn ?? 0);
    return inOrder.map((each) => ({ ...each, cards: [] }));
  }, [classCards, firstBody]);
  return (
    <PageFrame page="login" title={t('simulate.page.login')} footnote={t('simulate.login.hint')}>
      <Timeline groups={groups} steps={STEPS} start="loading" />
    </PageFrame>
  );
}
