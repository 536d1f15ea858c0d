import type { Project } from '../../schemas/project';
import type { Requirement } from '../../schemas/requirement';
import type { Guess } from './guess';
import { guessNeeds } from './guess-needs';

const guesses = new WeakMap<Requirement, Guess>();

/** Guesses for this project's cards. The same guess comes back while nothing that bears on it has changed. */
export function guesserFor(_project: Project): (requirement: Requirement) => Guess {
  return (requirement) => {
    const guess = guesses.get(requirement) ?? guessNeeds(requirement.text, requirement.section);
    guesses.set(requirement, guess);
    return guess;
  };
}
