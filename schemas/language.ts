import { z } from 'zod';

export const LANGUAGES = ['en', 'zh'] as const;
export const languageSchema = z.enum(LANGUAGES);
export type Language = z.infer<typeof languageSchema>;

/** The language to speak to a system whose locale is `zh-CN`, `en_GB.UTF-8` or the like. */
export function languageOfLocale(locale: string): Language {
  return /^zh/i.test(locale) ? 'zh' : 'en';
}
