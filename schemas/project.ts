import { z } from 'zod';
import { assistantMarkSchema } from './assistant-mark';
import { commentSchema } from './comment';
import { conflictSchema } from './conflict';
import { conventionSchema } from './convention';
import { gameSchema, matchFlowSchema } from './game';
import { openObject, own } from './json';
import { linkSchema } from './link';
import { gameMapSchema, travelSchema } from './maps';
import { documentSchema } from './outline';
import { projectClassSchema } from './project-class';
import { type Requirement, requirementSchema } from './requirement';
import { reviewSchema } from './review';
import { SEVERITIES, severitiesSchema } from './severity';
import { signatureSchema } from './signature';

/** The most that a project file may hold. Past these, opening would look like a hang. */
export const PROJECT_LIMITS = { requirements: 200_000, classes: 5_000, links: 1_000_000 } as const;

/** Septet's own fields nest six deep. The rest is room for what a team's scripts add. */
export const MAX_NESTING = 64;

export const FORMAT_VERSION = 1;
export const PROJECT_EXTENSION = '.septet.json';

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
export type LayoutBox = z.infer<typeof boxSchema>;

const pointSchema = openObject({ x: z.number(), y: z.number() });
export type LayoutPoint = z.infer<typeof pointSchema>;

/** A merge gave a card a new id. The text tells it from the card that kept the old id. */
const renumberingSchema = openObject({ from: z.string(), to: z.string(), text: z.string() });

/** A project file. The order of the keys here is the order in which they are saved. */
export const projectFileSchema = openObject({
  septet: z.literal(FORMAT_VERSION),
  name: z.string(),
  game: gameSchema.prefault({}),
  /** The number of the next new requirement, so that an id is never given twice. */
  nextId: z.int().min(1).default(1),
  severities: severitiesSchema.optional(),
  /** It marks `game`, `maps` and `travels`. Cards and classes have marks of their own. */
  assistant: assistantMarkSchema.optional(),
  /** The merge conflicts that nobody has resolved yet. */
  conflicts: z.array(conflictSchema).optional(),
  renumberings: z.array(renumberingSchema).optional(),
  maps: z.array(gameMapSchema).optional(),
  travels: z.array(travelSchema).optional(),
  conventions: z.array(conventionSchema).optional(),
  classes: z.array(projectClassSchema),
  requirements: z.array(requirementSchema),
  links: z.array(linkSchema).default([]),
  /** The match flow of the main GameMode, unless that class has its own. */
  matchFlow: matchFlowSchema.optional(),
  signatures: z.array(signatureSchema).optional(),
  reviews: z.array(reviewSchema).optional(),
  comments: z.array(commentSchema).optional(),
  /** Digests of the cells that edited contract sheets changed, so that a cell put back in its sheet is noticed. */
  importedCells: z.array(z.string()).optional(),
  documents: z.array(documentSchema).default([]),
  /** The boxes of the classes that someone moved or resized, by class id. */
  layout: z.record(z.string(), boxSchema).default({}),
  /** The graph nodes that someone moved: by class id, and then by stage and feature, as in `logic tag:combat`. */
  graphLayout: z.record(z.string(), z.record(z.string(), pointSchema)).optional(),
});

export type ProjectFile = z.infer<typeof projectFileSchema>;

/** The one immutable value that everything else is derived from. Its requirements are keyed by id, in file order. */
export type Project = Readonly<Omit<ProjectFile, 'requirements'> & { requirements: ReadonlyMap<string, Requirement> }>;

export function fileOf(project: Project): ProjectFile {
  return { ...project, requirements: [...project.requirements.values()] };
}

/** zod can compile a schema to a function, which takes longer than it saves on fewer cards than this. */
const MIN_CARDS_TO_COMPILE = 1000;

/** Validates a project file's value and fills in its defaults. Every key is kept. */
export function parseProjectFile(json: unknown): z.ZodSafeParseResult<ProjectFile> {
  const cards = own(json, 'requirements');
  const jitless = Array.isArray(cards) && cards.length < MIN_CARDS_TO_COMPILE;
  const result = projectFileSchema.safeParse(json, { jitless });
  restoreProtoKeys(json, result.data);
  return result;
}

/** zod drops any key named `__proto__`, but a class id in the layout or a script's own key may have that name. */
function restoreProtoKeys(given: unknown, parsed: unknown): void {
  if (given === parsed || typeof given !== 'object' || typeof parsed !== 'object' || !given || !parsed) return;
  for (const key of Object.keys(given)) {
    const value = own(given, key);
    if (key !== '__proto__') restoreProtoKeys(value, own(parsed, key));
    else Object.defineProperty(parsed, key, { value, enumerable: true, writable: true, configurable: true });
  }
}
