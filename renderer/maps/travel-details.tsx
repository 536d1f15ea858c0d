import { Fragment, type ReactNode } from 'react';
import { travelLosses } from '../../core/analysis/travel-losses';
import { isOnline, type TravelArrow } from '../../core/project/maps';
import { TRAVEL_MODES } from '../../schemas/game';
import { runCommand } from '../commands/run-command';
import { ProblemNotes } from '../problems/problem-notes';
import { useT } from '../store/preferences';
import { useProject } from '../store/project';
import { selectCards } from '../store/selection';
import { showView } from '../store/view';
import { Button } from '../ui/button';
import { Hint, Row, Section } from '../ui/section';
import { Segmented } from '../ui/segmented';
import { endsOf, setTravelKind } from './map-actions';
import styles from './maps.module.css';

function showCard(id: string): void {
  selectCards([id]);
  showView('board');
}

export function TravelDetails({ arrow }: { arrow: TravelArrow }): ReactNode {
  const t = useT();
  const project = useProject();
  const { from, to, kind, leavesMatch } = arrow;
  const losses = travelLosses(project, arrow);
  const staysOnline = isOnline(project, from) && isOnline(project, to);
  return (
    <>
      <Section title={t('maps.travel.title', { from: from.name, to: to.name })}>
        <Segmented
          label={t('game.travel')}
          value={kind}
          options={TRAVEL_MODES.map((value) => ({ value, label: t(`travel.${value}`) }))}
          onChange={(chosen) => setTravelKind(endsOf(arrow), chosen)}
        />
        <Hint>{t(staysOnline ? `game.travel.${kind}` : 'maps.travel.offline')}</Hint>
        {staysOnline && kind === 'seamless' && <Hint>{t('travel.seamless.conditions')}</Hint>}
        <Row>
          <Button onClick={() => runCommand('map.remove')}>{t('maps.travel.remove')}</Button>
        </Row>
      </Section>
      <Section title={t('maps.travel.lost')}>
        {losses.length === 0 && <Hint>{t(leavesMatch ? 'maps.travel.unchecked' : 'maps.travel.no-loss')}</Hint>}
        {losses.map((finding) => {
          const { key, requirement: id = '' } = finding;
          const card = project.requirements.get(id);
          return (
            <Fragment key={key}>
              <button type="button" className={styles.card} title={t('maps.show')} onClick={() => showCard(id)}>
                {id} · {card?.title ?? card?.text}
              </button>
              <ProblemNotes findings={[finding]} />
            </Fragment>
          );
        })}
      </Section>
    </>
  );
}
