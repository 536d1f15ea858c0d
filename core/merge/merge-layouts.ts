import { dequal } from 'dequal';
import { type Message, message } from '../../messages/translator';
import { type JsonObject, own } from '../../schemas/json';
import type { Project } from '../../schemas/project';
import { mapVersions, type Versions } from './versions';

/** Layout carries no meaning, so it never causes a conflict. If both sides moved a box, ours wins. */
export function mergeLayouts(projects: Versions<Project>): { layout: JsonObject; notes: Message[] } {
  const names = mapVersions(projects, ({ classes }) => new Map(classes.map(({ id, name }) => [id, name])));
  const notes: Message[] = [];
  const boxes = Object.keys({ ...projects.ours.layout, ...projects.theirs.layout }).flatMap((id) => {
    const { base, ours, theirs } = mapVersions(projects, ({ layout }) => own(layout, id));
    const isClassRemoved = names.base.has(id) && !(names.ours.has(id) && names.theirs.has(id));
    if (isClassRemoved && !(ours && theirs)) return [];
    const box = dequal(base, ours) ? theirs : ours;
    if (!dequal(box, theirs) && !dequal(base, theirs)) {
      notes.push(message('merge.our-layout', { name: names.ours.get(id) ?? id }));
    }
    return box === undefined ? [] : [[id, box]];
  });
  return { layout: Object.fromEntries(boxes), notes };
}
