import type { Project } from '../../schemas/project';
import { cachedLately } from '../cached-lately';
import { guesserFor } from '../suggest/guesser-for';
import type { Analysis } from './analysis';
import { Judge } from './judge';

const judge = new Judge();

/** Runs every rule on a project. After an edit or an undo, only the cards that it touched are judged again. */
export const analyse = cachedLately((project: Project): Analysis => judge.analyse(project, guesserFor(project)));
