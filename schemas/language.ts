import { z } from 'zod';

export const LANGUAGES = ['en', 'zh'] as const;
export const languageSchema = z.enum(LANGUAGES);
export type Language = z.infer<typeof languageSchema>;

/** Picks the language for a system locale such as `zh-CN` or `en_GB.UTF-8`. */
export function languageOfLocale(locale: string): Language {
  return /^zh/i.test(locale) ? 'zh' : 'en';
}
