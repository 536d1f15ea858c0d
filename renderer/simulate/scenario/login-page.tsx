import { type ReactNode, useMemo } from 'react';
import { sortedBy } from '../../../core/collections';
import { childrenOf } from '../../../core/project/hierarchy';
import { lifelineOf } from '../../../core/simulate/lifeline';
import { classInRoleOn } from '../../../core/simulate/situation';
import { LOGIN_STEPS, LOGOUT } from '../../../core/unreal/engine-steps';
import { useChosenMap } from '../../store/map';
import { useT } from '../../store/preferences';
import { useProject } from '../../store/project';
import { useCardsByClass } from '../class-rows';
import { PageFrame } from '../page-frame';
import { Timeline } from './timeline';

/** Logout is left out because the reconnect scenario covers it. */
const STEPS = LOGIN_STEPS.filter((step) => step !== LOGOUT);

const ROLES = ['GameMode', 'GameState', 'PlayerController', 'PlayerState', 'HUD', 'Pawn'] as const;

export function LoginPage(): ReactNode {
  const t = useT();
  const classCards = useCardsByClass();
  const project = useProject();
  const map = useChosenMap();
  const groups = useMemo(() => {
    const named = ROLES.map((role) => classInRoleOn(project, map, role));
    // RestartPlayer spawns only the default Pawn class, and a parent class is spawned only as one of its children.
    const made = classCards.filter(
      ({ holder, facts }) =>
        named.includes(holder) || (facts.lifetime !== 'body' && childrenOf(project, holder).length === 0),
    );
    const inOrder = sortedBy(made, ({ facts }) => lifelineOf(facts, STEPS, 'loading').spawn ?? 0);
    return inOrder.map((each) => ({ ...each, cards: [], inherited: [] }));
  }, [project, map, classCards]);
  return (
    <PageFrame page="login" title={t('simulate.page.login')} footnote={t('simulate.login.hint')}>
      <Timeline groups={groups} steps={STEPS} start="loading" route={{ map }} />
    </PageFrame>
  );
}
