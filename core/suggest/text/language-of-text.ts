import type { Language } from '../../../schemas/language';

/** One Chinese character is enough, because Chinese documents are full of English identifiers but not the reverse. */
export function languageOfText(text: string): Language {
  return /[\u3400-\u9fff]/.test(text) ? 'zh' : 'en';
}
