import type { projectFile as english } from '../en/project-file';
import type { Translation } from '../translation';

export const projectFile: Translation<typeof english> = {};
