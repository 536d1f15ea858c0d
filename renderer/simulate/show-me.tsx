import type { ReactNode } from 'react';
import type { Finding } from '../../core/judge/analysis';
import { linkKey } from '../../schemas/link';
import { useT } from '../store/preferences';
import { currentProject, useProject } from '../store/project';
import { useView } from '../store/view';
import { Button } from '../ui/button';
import { pageForFinding } from './page-for-finding';
import { showScenario } from './show-scenario';
import { simulate, useSimulation } from './simulation';

/** The smallest online game that has a server, the player and one other player. */
const ONLINE = { net: 'dedicated', players: 2 } as const;

export function ShowMe({ finding }: { finding: Finding }): ReactNode {
  const t = useT();
  const page = useProject((project) => pageForFinding(project, finding));
  const openPage = useSimulation((state) => state.page);
  const isSimulating = useView(({ view }) => view === 'simulate');
  if (!page || (isSimulating && page === openPage)) return null;

  const show = (): void => {
    const { game, requirements } = currentProject();
    const { link, requirement, classId } = finding;
    simulate({
      // A networking problem cannot be shown in a standalone game, so this simulates an online one.
      game: game.net === 'standalone' ? { ...game, ...ONLINE } : undefined,
      classId: link ? requirements.get(link.to)?.placedIn : classId,
      link: link && linkKey(link),
    });
    showScenario(page, page === 'machines' && link ? link.to : requirement);
  };
  return (
    <Button small onClick={show}>
      {t('simulate.show-me')}
    </Button>
  );
}
