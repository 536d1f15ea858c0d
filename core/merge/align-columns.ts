import type { Project } from '../../schemas/project';
import type { Requirement } from '../../schemas/requirement';
import { patched } from '../collections';
import { withRenamedColumns } from '../edits/renamed-columns';
import { mapVersions, type Versions } from './merge-values';

/**
 * A table's cells are keyed by their column's name. So before the merge every version's cells move to the name that the
 * merge will give the column, or a cell edited on one side would stay under a name that the other side gave up.
 */
export function alignColumns(projects: Versions<Project>): Versions<Project> {
  const asMerged = (card: Requirement): Requirement => {
    const { base, ours, theirs } = mapVersions(projects, ({ requirements }) => requirements.get(card.id));
    if (!base) return card;
    const sideOf = (field: 'text' | 'symbol'): Requirement =>
      ours && ours[field] !== base[field] ? ours : (theirs ?? base);
    return patched(card, { text: sideOf('text').text, symbol: sideOf('symbol').symbol });
  };
  return mapVersions(projects, (project) => {
    if (!project.classes.some(({ rows }) => rows)) return project;
    const requirements = new Map([...project.requirements].map(([id, card]) => [id, asMerged(card)]));
    return patched(project, { classes: withRenamedColumns(project, { ...project, requirements }).classes });
  });
}
