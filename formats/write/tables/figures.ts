import type { Contract } from '../../../core/contract/contract';
import { featuresOf, type NamedFeature } from '../../../core/flow/features';
import { flowOf } from '../../../core/flow/flow';
import { gameModesOnMaps, ownMatchFlow } from '../../../core/project/maps';
import { usesMatchStates } from '../../../core/unreal/match-states';
import type { Translator } from '../../../messages/translator';
import { type Diagram, diagramOf } from '../diagrams/diagram-of';
import { slidesOf } from '../diagrams/flow';
import { paragraph, type ReportBlock, type ReportFigure, styled } from './report';
import { listed } from './wording';

/** Each takes a page in print, and a moment to draw. */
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

/** The features whose links touch the contract's cards. A section is left out if tags have shown all its links. */
function linkedFeatures({ project, part, groups, unplaced }: Contract): NamedFeature[] {
  if (project.links.length === 0) return [];
  const ids = new Set([...groups.flatMap(({ cards }) => cards), ...unplaced].map(({ requirement }) => requirement.id));
  const shown = new Set<string>();
  return featuresOf(project).filter((feature) => {
    if (part?.by === 'feature' && (feature.by !== 'tag' || feature.name !== part.key)) return false;
    const wires = flowOf(project, feature).wires.filter(({ link }) => ids.has(link.from) || ids.has(link.to));
    const isWanted = wires.some(({ key }) => feature.by === 'tag' || !shown.has(key));
    for (const { key } of wires) shown.add(key);
    return isWanted;
  });
}

/** A sequence diagram for each feature that has links. */
export function flowFigures(contract: Contract, t: Translator): ReportBlock[] {
  const { project } = contract;
  const more: string[] = [];
  let room = MAX_FLOW_SLIDES;
  const figures = linkedFeatures(contract).flatMap((feature) => {
    const slides = slidesOf(flowOf(project, feature));
    if (slides.length > room) {
      more.push(feature.name);
      return [];
    }
    room -= slides.length;
    return slides.map((_, index): ReportFigure => {
      const slide = index + 1;
      const title = slides.length > 1 ? `${feature.name} (${slide}/${slides.length})` : feature.name;
      return { type: 'figure', title, source: diagramOf(project, 'flow', t, { feature, slide }) };
    });
  });
  if (more.length === 0) return figures;
  return [...figures, paragraph(styled('quiet', t('contract.more-flows', { names: listed(t, more) })))];
}
