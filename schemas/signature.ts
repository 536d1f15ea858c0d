import { z } from 'zod';
import { openObject } from './json';

/** Records that someone accepted an assignee's part of the contract on a given date. */
export const signatureSchema = openObject({
  id: z.string().min(1),
  /** The assignee whose part is signed. */
  owner: z.string(),
  /** Who signed it. */
  name: z.string(),
  date: z.iso.date(),
  /** One string per signed requirement: its id, a space and a digest. Each takes one line of the file. */
  covers: z.array(z.string()).default([]),
  /** What each class of those requirements meant for them, in words, by class id. */
  terms: z.record(z.string(), z.string()).optional(),
  /** One string per requirement that they are linked with: its id, a space and the engine class that it lived on. */
  linked: z.array(z.string()).optional(),
});

export type Signature = z.infer<typeof signatureSchema>;

/** Reads the lines of `covers` or `linked`. An id may have spaces in it, and the word after it has none. */
export function cardLines(lines: readonly string[]): Map<string, string> {
  return new Map(lines.map((line) => [line.slice(0, line.lastIndexOf(' ')), line.slice(line.lastIndexOf(' ') + 1)]));
}
