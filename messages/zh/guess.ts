import type { guess as english } from '../en/guess';
import type { Translation } from '../translation';
import { guessValues } from './guess-values';

export const guess: Translation<typeof english> = { ...guessValues };
