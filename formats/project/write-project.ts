import { z } from 'zod';
import { isObject, own } from '../../schemas/json';
import { fileOf, type Project, projectFileSchema } from '../../schemas/project';

type Arrange = (value: unknown) => unknown;

const arrangeFile = arrangerOf(projectFileSchema);

/** The text of a project's file. Equal projects give equal text, whatever order their fields were set in. */
export function writeProject(project: Project): string {
  return `${JSON.stringify(arrangeFile(fileOf(project)), null, 2)}\n`;
}

/** Puts keys in the schema's order at every depth, so that a new field needs no code here. */
function arrangerOf(schema: z.core.$ZodType): Arrange {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault) {
    return arrangerOf(schema.unwrap());
  }
  if (schema instanceof z.ZodArray) {
    const arrange = arrangerOf(schema.element);
    return (value) => (Array.isArray(value) ? value.map(arrange) : value);
  }
  if (schema instanceof z.ZodRecord) return recordArranger(arrangerOf(schema.valueType));
  if (schema instanceof z.ZodObject) return objectArranger(schema.shape);
  if (schema instanceof z.ZodDiscriminatedUnion) return unionArranger(schema);
  return (value) => value;
}

/** Keys that this version does not know follow the known ones, in the order they came. */
function objectArranger(shape: z.ZodRawShape): Arrange {
  const fields = Object.entries(shape).map(([key, schema]) => ({ key, arrange: arrangerOf(schema) }));
  return (value) => {
    if (!isObject(value)) return value;
    const known: Record<string, unknown> = {};
    for (const { key, arrange } of fields) if (value[key] !== undefined) known[key] = arrange(value[key]);
    return { ...known, ...value, ...known };
  };
}

function recordArranger(arrange: Arrange): Arrange {
  return (value) => {
    if (!isObject(value)) return value;
    const keys = Object.keys(value).sort();
    return Object.fromEntries(keys.map((key) => [key, arrange(value[key])]));
  };
}

function unionArranger({ options, def: { discriminator } }: z.ZodDiscriminatedUnion): Arrange {
  const arrangers = new Map<unknown, Arrange>();
  for (const option of options) {
    for (const tag of option._zod.propValues?.[discriminator] ?? []) arrangers.set(tag, arrangerOf(option));
  }
  return (value) => arrangers.get(own(value, discriminator))?.(value) ?? value;
}
