import { guessValues } from './guess-values';

export const guess = { ...guessValues };
