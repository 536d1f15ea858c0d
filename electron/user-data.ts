import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { app } from 'electron';
import type { z } from 'zod';

export function journalFolder(): string {
  return join(app.getPath('userData'), 'journals');
}

export interface Remembered<Value> {
  read(): Value | undefined;
  write(value: Value): void;
}

/** A JSON file that is kept between runs. Losing it is no reason to interrupt the user, so neither method throws. */
export function remembered<Value>(name: string, schema: z.ZodType<Value>): Remembered<Value> {
  const path = (): string => join(app.getPath('userData'), `${name}.json`);
  return {
    read() {
      try {
        return schema.parse(JSON.parse(readFileSync(path(), 'utf8')));
      } catch {
        return undefined;
      }
    },
    write(value) {
      try {
        writeFileSync(path(), JSON.stringify(value));
      } catch (error) {
        console.warn(error);
      }
    },
  };
}
