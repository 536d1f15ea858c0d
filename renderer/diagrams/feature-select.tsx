import type { ReactNode } from 'react';
import { featureKey, featuresOf, type GameFeature, type NamedFeature } from '../../core/flow/features';
import { type Diagram, showsFeature } from '../../formats/write/diagrams/diagram-of';
import type { Project } from '../../schemas/project';
import { graphState } from '../graph/graph-store';
import { useT } from '../store/preferences';
import { useProject } from '../store/project';
import { Select } from '../ui/fields';

/** The chosen feature, while the project has it and the diagram can show it. A flow falls back on the graph's. */
export function featureToDraw(project: Project, diagram: Diagram, chosen?: NamedFeature): NamedFeature | undefined {
  if (!showsFeature(diagram)) return undefined;
  const all = featuresOf(project);
  const find = (wanted?: GameFeature) => wanted && all.find((each) => featureKey(each) === featureKey(wanted));
  return find(chosen) ?? (diagram === 'flow' ? (find(graphState().feature) ?? all[0]) : undefined);
}

interface Props {
  readonly diagram: Diagram;
  readonly value: NamedFeature | undefined;
  readonly className?: string;
  onChange(feature: NamedFeature | undefined): void;
}

export function FeatureSelect({ diagram, value, className, onChange }: Props): ReactNode {
  const t = useT();
  const all = useProject(featuresOf);
  const options = all.map((each) => ({
    value: featureKey(each),
    label: each.by === 'tag' ? each.name : t('diagrams.section', each),
  }));
  const hasWhole = diagram !== 'flow' || all.length === 0;
  return (
    <Select
      className={className}
      aria-label={t('diagrams.feature')}
      value={value ? featureKey(value) : ''}
      options={hasWhole ? [{ value: '', label: t('diagrams.all-features') }, ...options] : options}
      onChange={(key) => onChange(all.find((each) => featureKey(each) === key))}
    />
  );
}
