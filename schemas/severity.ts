import { z } from 'zod';

/** Worst first. */
export const SEVERITIES = ['error', 'warning', 'info'] as const;

/** A project's overrides of the default severities, by rule id. */
export const severitiesSchema = z.record(z.string(), z.enum([...SEVERITIES, 'off']));
