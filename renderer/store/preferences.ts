import { z } from 'zod';
import { create } from 'zustand';
import { persist } from 'zustand/middleware';
import { type Translator, translators } from '../../messages/translator';
import { languageOfLocale, languageSchema } from '../../schemas/language';

export const THEMES = ['system', 'light', 'dark'] as const;

const preferencesSchema = z.object({
  language: languageSchema.catch(languageOfLocale(navigator.language)),
  theme: z.enum(THEMES).catch('system'),
  /** The sizes of the panels that were dragged, in pixels. */
  panels: z.record(z.string(), z.number()).catch({}),
  /** The name under this person's comments. */
  author: z.string().catch(''),
  minimap: z.boolean().catch(false),
});
type Preferences = z.infer<typeof preferencesSchema>;

/** Preferences are stored on this machine, and are never part of a project. */
export const usePreferences = create<Preferences>()(
  persist(() => preferencesSchema.parse({}), {
    name: 'preferences',
    merge: (stored, defaults) => preferencesSchema.safeParse(stored).data ?? defaults,
  }),
);

export const useT = (): Translator => usePreferences(({ language }) => translators[language]);
export const currentT = (): Translator => translators[usePreferences.getState().language];

const systemIsDark = matchMedia('(prefers-color-scheme: dark)');

/** For what CSS variables cannot reach, such as a diagram. */
export const useIsDark = create<boolean>(() => false);

function applyToPage(): void {
  const { language, theme } = usePreferences.getState();
  const isDark = theme === 'system' ? systemIsDark.matches : theme === 'dark';
  document.documentElement.lang = language === 'zh' ? 'zh-CN' : language;
  document.documentElement.dataset.theme = isDark ? 'dark' : 'light';
  useIsDark.setState(isDark, true);
}

applyToPage();
usePreferences.subscribe(applyToPage);
systemIsDark.addEventListener('change', applyToPage);
