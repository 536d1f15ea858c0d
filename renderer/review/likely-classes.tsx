import { Search, Workflow } from 'lucide-react';
import type { ReactNode } from 'react';
import { type RankedClass, rankClasses } from '../../core/analysis/rank-classes';
import { standingComments } from '../../core/project/comments';
import { linksOf } from '../../core/project/requirements';
import type { Assessment } from '../../core/rules/finding';
import { targetLabel } from '../../core/rules/suggestion';
import { runCommand } from '../commands/run-command';
import { useT } from '../store/preferences';
import { useProject } from '../store/project';
import { Button } from '../ui/button';
import { Chip, ClassName, hueOf, ToneIcon, toneClass } from '../ui/marks';
import { Key } from '../ui/section';
import { keyedOnSlide, placeOnSlide } from './meeting';
import styles from './slide.module.css';

const LIKELIEST = 3;

/** The likeliest classes for a slide's card, then its own class and those that reviewers proposed. */
export function LikelyClasses({ card }: { card: Assessment }): ReactNode {
  const t = useT();
  const project = useProject();
  const { id } = card.requirement;
  const proposed = new Set(standingComments(project, id).map((each) => !each.resolved && each.proposed?.id));
  const shown = rankClasses(project, [card]).filter(
    ({ projectClass }, rank) =>
      rank < LIKELIEST || projectClass.id === card.holder?.classId || proposed.has(projectClass.id),
  );
  const doubt = shown.find(({ verdict }) => verdict.tone === 'unknown')?.verdict.reason;
  const links = linksOf(project, id).length;
  return (
    <div className={styles.side}>
      <ul className={styles.verdicts} aria-label={t('review.verdicts')}>
        {shown.map((each) => (
          <ClassChoice
            key={each.projectClass.id}
            {...each}
            isHere={each.projectClass.id === card.holder?.classId}
            isProposed={proposed.has(each.projectClass.id)}
          />
        ))}
      </ul>
      {doubt && <p className={styles.quiet}>{t(doubt)}</p>}
      {shown.length < project.classes.length && (
        <Button icon={Search} onClick={() => runCommand('review.move-search')}>
          {t('choice.move-search')}
          <Key>P</Key>
        </Button>
      )}
      {links > 0 && (
        <Button icon={Workflow} onClick={() => runCommand('graph.follow')}>
          {t('review.graph', { count: links })}
          <Key>G</Key>
        </Button>
      )}
    </div>
  );
}

interface ChoiceProps extends RankedClass {
  readonly isHere: boolean;
  readonly isProposed: boolean;
}

function ClassChoice({
  projectClass,
  verdict: { tone, headline, reason },
  isHere,
  isProposed,
}: ChoiceProps): ReactNode {
  const t = useT();
  const { id, base, name } = projectClass;
  const key = keyedOnSlide().findIndex((each) => each?.id === id) + 1;
  const label = useProject((project) => targetLabel(project, projectClass).name);
  return (
    <li style={hueOf(base)} className={toneClass(tone)}>
      <button type="button" title={t(reason)} aria-current={isHere} data-tone={tone} onClick={() => placeOnSlide(id)}>
        {key === 0 ? <span /> : <Key>{key}</Key>}
        <span>
          <ClassName base={base}>{isProposed ? name : label}</ClassName>
          {(isHere || isProposed) && <Chip base={base}>{t(isHere ? 'review.here' : 'review.proposed')}</Chip>}
        </span>
        <span className={styles.verdict}>
          <ToneIcon tone={tone} /> {t(headline)}
        </span>
      </button>
    </li>
  );
}
