import { z } from 'zod';
import { isObject, own } from '../../schemas/json';
import { fileOf, type Project, projectFileSchema } from '../../schemas/project';

type SortKeys = (value: unknown) => unknown;

const sortFileKeys = keySorter(projectFileSchema);

/** The text of a project's file. Equal projects give equal text, whatever order their fields were set in. */
export function writeProject(project: Project): string {
  return `${JSON.stringify(sortFileKeys(fileOf(project)), null, 2)}\n`;
}

/** Puts keys in the schema's order at every depth, so that a new field needs no code here. */
function keySorter(schema: z.core.$ZodType): SortKeys {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault) {
    return keySorter(schema.unwrap());
  }
  if (schema instanceof z.ZodArray) {
    const sortKeys = keySorter(schema.element);
    return (value) => (Array.isArray(value) ? value.map(sortKeys) : value);
  }
  if (schema instanceof z.ZodRecord) return recordSorter(keySorter(schema.valueType));
  if (schema instanceof z.ZodObject) return objectSorter(schema.shape);
  if (schema instanceof z.ZodDiscriminatedUnion) return unionSorter(schema);
  return (value) => value;
}

/** Keys that this version does not know follow the known ones, in the order they came. */
function objectSorter(shape: z.ZodRawShape): SortKeys {
  const fields = Object.entries(shape).map(([key, schema]) => ({ key, sortKeys: keySorter(schema) }));
  return (value) => {
    if (!isObject(value)) return value;
    const known: Record<string, unknown> = {};
    for (const { key, sortKeys } of fields) if (value[key] !== undefined) known[key] = sortKeys(value[key]);
    return { ...known, ...value, ...known };
  };
}

function recordSorter(sortKeys: SortKeys): SortKeys {
  return (value) => {
    if (!isObject(value)) return value;
    const keys = Object.keys(value).sort();
    return Object.fromEntries(keys.map((key) => [key, sortKeys(value[key])]));
  };
}

function unionSorter({ options, def: { discriminator } }: z.ZodDiscriminatedUnion): SortKeys {
  const sorters = new Map<unknown, SortKeys>();
  for (const option of options) {
    for (const tag of option._zod.propValues?.[discriminator] ?? []) sorters.set(tag, keySorter(option));
  }
  return (value) => sorters.get(own(value, discriminator))?.(value) ?? value;
}
