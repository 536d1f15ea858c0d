import type { Language } from '../../../schemas/language';

/** Chinese documents are full of English identifiers, and English ones have no Chinese in them. */
export function languageOfText(text: string): Language {
  return /[\u3400-\u9fff]/.test(text) ? 'zh' : 'en';
}
