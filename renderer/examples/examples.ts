import { readProject } from '../../formats/project/read-project';
import type { PlainId } from '../../messages/translator';
import type { Language } from '../../schemas/language';
import type { Project } from '../../schemas/project';

export interface ExampleProject {
  readonly id: string;
  readonly title: PlainId;
  readonly summary: PlainId;
  load(language: Language): Promise<Project>;
}

type ExampleFiles = Readonly<Record<Language, () => Promise<{ default: string }>>>;

function example(id: 'arena' | 'echo-canyon' | 'last-lantern', texts: ExampleFiles): ExampleProject {
  return {
    id,
    title: `example.${id}.title`,
    summary: `example.${id}.summary`,
    async load(language) {
      const text = await texts[language]();
      return readProject(new TextEncoder().encode(text.default), id).project;
    },
  };
}

export const EXAMPLES: readonly ExampleProject[] = [
  example('arena', {
    en: () => import('../../examples/arena.septet.json?raw'),
    zh: () => import('../../examples/arena.zh.septet.json?raw'),
  }),
  example('echo-canyon', {
    en: () => import('../../examples/echo-canyon.septet.json?raw'),
    zh: () => import('../../examples/echo-canyon.zh.septet.json?raw'),
  }),
  example('last-lantern', {
    en: () => import('../../examples/last-lantern.septet.json?raw'),
    zh: () => import('../../examples/last-lantern.zh.septet.json?raw'),
  }),
];
