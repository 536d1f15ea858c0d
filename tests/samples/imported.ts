import { applyEdits } from '../../core/edits/apply-edits';
import { importEdits } from '../../core/import/planning/import-edits';
import { planImport } from '../../core/import/planning/plan-import';
import { newProject } from '../../core/project/new-project';
import { readDocument } from '../../formats/read/read-document';

/** The project that importing this Markdown gives. */
export async function imported(markdown: string, project = newProject('Design'), name = 'design.md') {
  const outline = await readDocument({ name, bytes: new TextEncoder().encode(markdown) });
  return applyEdits(project, importEdits(project, planImport(project, [outline])).edits);
}
