import { z } from 'zod';

export type JsonObject = Readonly<Record<string, unknown>>;
export type JsonPath = readonly PropertyKey[];

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Reads an own property. A key from a file may be `constructor` or `__proto__`, which every object inherits. */
export function own(value: unknown, key: PropertyKey): unknown {
  return typeof value === 'object' && value !== null && Object.hasOwn(value, key) ? Reflect.get(value, key) : undefined;
}

export function valueAt(value: unknown, path: JsonPath): unknown {
  return path.reduce(own, value);
}

/** An object that keeps the keys a newer Septet or a team's script added, while its type admits only the known ones. */
export function openObject<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape> {
  return z.object(shape).clone({ type: 'object', shape, catchall: z.unknown() });
}
