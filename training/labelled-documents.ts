import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createServer } from 'vite';
import { z } from 'zod';
import { applyEdits } from '../core/edits/apply-edits';
import type { Outline } from '../core/import/draft';
import { importEdits } from '../core/import/planning/import-edits';
import { planImport } from '../core/import/planning/plan-import';
import { newProject } from '../core/project/new-project';
import { foldCase } from '../core/text';
import type { Project } from '../schemas/project';
import type { Requirement } from '../schemas/requirement';

const labelsSchema = z.object({
  game: z.object({ name: z.string().nullable(), online: z.boolean().nullable(), players: z.number().nullable() }),
  /** `must` marks a class that any lead would make. The others are reasonable, and so are no junk. */
  classes: z.array(z.object({ names: z.array(z.string()), base: z.string(), must: z.boolean() })),
  cards: z.array(z.object({ phrase: z.string(), accept: z.array(z.string()), class: z.string().nullish() })),
});

export type DocumentLabels = z.infer<typeof labelsSchema>;

export interface LabelledDocument {
  readonly name: string;
  readonly labels: DocumentLabels;
  /** The project that importing the document gives. */
  readonly project: Project;
}

/** Reads each folder in a directory. It holds a design document named `doc` with any extension, and `labels.json`. */
export async function readLabelledDocuments(directory: string): Promise<LabelledDocument[]> {
  const documents: LabelledDocument[] = [];
  // The PDF reader takes its character maps through Vite.
  const vite = await createServer({
    configFile: false,
    logLevel: 'error',
    optimizeDeps: { noDiscovery: true },
    server: { middlewareMode: true, ws: false, watch: null },
  });
  const { readDocument } = await vite.ssrLoadModule('/formats/read/read-document.ts');
  for (const name of readdirSync(directory).sort()) {
    const files = readdirSync(join(directory, name));
    const file = files.find((each) => each.startsWith('doc.'));
    if (!file || !files.includes('labels.json')) throw new Error(`${name} needs a document and labels.json.`);
    const labels = labelsSchema.parse(JSON.parse(readFileSync(join(directory, name, 'labels.json'), 'utf8')));
    const outline: Outline = await readDocument({ name: file, bytes: readFileSync(join(directory, name, file)) });
    const empty = newProject('Design');
    documents.push({
      name,
      labels,
      project: applyEdits(empty, importEdits(empty, planImport(empty, [outline])).edits),
    });
  }
  await vite.close();
  return documents;
}

const lettersOf = (text: string): string => foldCase(text).replace(/[^\p{L}\p{N}]/gu, '');

/** The card of each label. Labels are in document order, and one whose passage makes no card has none. */
export function cardsOfLabels({ labels, project }: LabelledDocument): (Requirement | undefined)[] {
  const cards = [...project.requirements.values()];
  const texts = cards.map(({ text }) => lettersOf(text));
  let from = 0;
  return labels.cards.map(({ phrase }) => {
    const whole = lettersOf(phrase);
    // The labels that led up to a phrase may have become its card's section.
    const own = lettersOf(phrase.replace(/^[^:：]*[:：]/, ''));
    const tests = [
      (text: string) => text.endsWith(whole),
      (text: string) => text.includes(whole.slice(-16)),
      (text: string) => text !== '' && (text === own || (text.endsWith(own) && whole.endsWith(text))),
    ];
    const found = tests.flatMap((test) => [
      texts.findIndex((text, at) => at >= from && test(text)),
      texts.findIndex(test),
    ]);
    const at = found.find((each) => each >= 0) ?? -1;
    if (at >= 0) from = at + 1;
    return cards[at];
  });
}
