import type { Contract } from '../../../core/contract/contract';
import { featuresOf, type NamedFeature } from '../../../core/flow/features';
import { flowOf, type Wire } from '../../../core/flow/flow';
import { gameModesOnMaps, ownMatchFlow } from '../../../core/project/maps';
import { usesMatchStates } from '../../../core/unreal/match-states';
import type { Translator } from '../../../messages/translator';
import { type Diagram, diagramOf } from '../diagrams/diagram-of';
import { slidesOf } from '../diagrams/flow';
import { paragraph, type ReportBlock, type ReportFigure, styled } from './report';
import { listed } from './wording';

/** Each takes half a page in print, and a moment to draw. */
const MAX_FLOW_SLIDES = 40;

export function figureOf({ project }: Contract, diagram: Diagram, t: Translator): ReportFigure {
  return { type: 'figure', title: t(`diagrams.${diagram}`), source: diagramOf(project, diagram, t) };
}

/** The diagrams that say something of this game which its tables do not. The others teach the engine. */
export function designFigures(contract: Contract, t: Translator): ReportBlock[] {
  const { project } = contract;
  const hasStates = gameModesOnMaps(project).some((mode) => usesMatchStates(ownMatchFlow(project, mode)));
  return [
    ...(project.maps?.length ? [figureOf(contract, 'maps', t)] : []),
    figureOf(contract, 'classes', t),
    ...(hasStates ? [figureOf(contract, 'match', t)] : []),
  ];
}

interface LinkedFeature {
  readonly feature: NamedFeature;
  /** The numbers of the slides to draw, and how many the feature has in all. */
  readonly slides: readonly number[];
  readonly count: number;
}

/** The slides of each feature that touch the contract's cards. A section is left out if tags have shown all its links. */
function linkedFeatures({ project, part, groups, unplaced }: Contract): LinkedFeature[] {
  if (project.links.length === 0) return [];
  const ids = new Set([...groups.flatMap(({ cards }) => cards), ...unplaced].map(({ requirement }) => requirement.id));
  const touches = ({ link }: Wire): boolean => ids.has(link.from) || ids.has(link.to);
  const shown = new Set<string>();
  return featuresOf(project).flatMap((feature) => {
    if (part?.by === 'feature' && (feature.by !== 'tag' || feature.name !== part.key)) return [];
    const flow = flowOf(project, feature);
    const wires = flow.wires.filter(touches);
    if (!wires.some(({ key }) => feature.by === 'tag' || !shown.has(key))) return [];
    for (const { key } of wires) shown.add(key);
    const all = slidesOf(flow);
    return {
      feature,
      count: all.length,
      slides: all.flatMap((steps, index) => (steps.some(touches) ? index + 1 : [])),
    };
  });
}

/** A sequence diagram for each feature that has links, in several parts if it is long. */
export function flowFigures(contract: Contract, t: Translator): ReportBlock[] {
  const figures: ReportFigure[] = [];
  const more: string[] = [];
  for (const { feature, slides, count } of linkedFeatures(contract)) {
    if (figures.length + slides.length > MAX_FLOW_SLIDES) {
      more.push(feature.name);
      continue;
    }
    for (const slide of slides) {
      const title = count > 1 ? `${feature.name} (${slide}/${count})` : feature.name;
      figures.push({ type: 'figure', title, source: diagramOf(contract.project, 'flow', t, { feature, slide }) });
    }
  }
  if (more.length === 0) return figures;
  return [...figures, paragraph(styled('quiet', t('contract.more-flows', { names: listed(t, more) })))];
}
