import type { ReactNode } from 'react';
import { failureCount } from '../../../core/simulate/cards-by-class';
import { nameOfSituation, type Situation } from '../../../core/simulate/situation';
import { chooseMap } from '../../store/map';
import { useT } from '../../store/preferences';
import { useProject } from '../../store/project';
import { Select } from '../../ui/fields';
import { Segmented } from '../../ui/segmented';
import { arrowKeyOf } from '../chosen-situation';
import { useAllCardsByClass } from '../class-rows';
import { AT_END, setSimulation } from '../simulation';

/** More arrows than this do not fit side by side. */
const MAX_BUTTONS = 3;

/** Lists the arrows, each with the number of cards that go wrong on it. Choosing one also chooses the map that it leaves. */
export function ArrowChooser({ arrows, chosen }: { arrows: readonly Situation[]; chosen: Situation }): ReactNode {
  const t = useT();
  const project = useProject();
  const classCards = useAllCardsByClass();
  const options = arrows.map((arrow) => {
    const count = failureCount(project, classCards, [arrow]);
    const name = nameOfSituation(arrow);
    return {
      value: arrowKeyOf(arrow) ?? '',
      label: count > 0 ? `${name} · ${t('simulate.go-wrong', { count })}` : name,
    };
  });
  const choose = (key: string): void => {
    chooseMap(arrows.find((each) => arrowKeyOf(each) === key)?.map?.id);
    setSimulation({ arrow: key, ...AT_END });
  };
  const field = { value: arrowKeyOf(chosen) ?? '', options, onChange: choose };
  const label = t('simulate.arrow');
  return arrows.length > MAX_BUTTONS ? (
    <Select aria-label={label} {...field} />
  ) : (
    <Segmented label={label} {...field} />
  );
}
