import { z } from 'zod';
import { conflictSchema } from './conflict';
import { gameSchema } from './game';
import { linkSchema } from './link';
import { matchFlowSchema } from './match-flow';
import { openObject } from './open-object';
import { documentSchema } from './outline';
import { projectClassSchema } from './project-class';
import { type Requirement, requirementSchema } from './requirement';
import { reviewSchema } from './review';
import { signatureSchema } from './signature';

export const FORMAT_VERSION = 1;
export const PROJECT_EXTENSION = '.septet.json';

/** Worst first. */
export const SEVERITIES = ['error', 'warning', 'info'] as const;
export type Severity = (typeof SEVERITIES)[number];

export function worstFirst(a: { severity: Severity }, b: { severity: Severity }): number {
  return SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity);
}

export const boxSchema = openObject({
  x: z.number(),
  y: z.number(),
  width: z.number().positive(),
  height: z.number().positive(),
});
export type Box = z.infer<typeof boxSchema>;

/** A project file. The order of the keys here is the order in which they are saved. */
export const projectFileSchema = openObject({
  septet: z.literal(FORMAT_VERSION),
  name: z.string(),
  game: gameSchema.prefault({}),
  /** The number of the next new requirement, so that an id is never given twice. */
  nextId: z.int().min(1).default(1),
  /** The project's overrides of the default severities, by rule id. */
  severities: z.record(z.string(), z.enum([...SEVERITIES, 'off'])).optional(),
  /** The merge conflicts that nobody has resolved yet. */
  conflicts: z.array(conflictSchema).optional(),
  classes: z.array(projectClassSchema),
  requirements: z.array(requirementSchema),
  links: z.array(linkSchema).default([]),
  matchFlow: matchFlowSchema.optional(),
  signatures: z.array(signatureSchema).optional(),
  reviews: z.array(reviewSchema).optional(),
  documents: z.array(documentSchema).default([]),
  /** The boxes of the classes that someone moved or resized, by class id. */
  layout: z.record(z.string(), boxSchema).default({}),
});

export type ProjectFile = z.infer<typeof projectFileSchema>;

/** The one immutable value that everything else is derived from. Its requirements are keyed by id, in file order. */
export type Project = Readonly<Omit<ProjectFile, 'requirements'> & { requirements: ReadonlyMap<string, Requirement> }>;

export function fileOf(project: Project): ProjectFile {
  return { ...project, requirements: [...project.requirements.values()] };
}
