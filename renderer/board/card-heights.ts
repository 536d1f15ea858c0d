import { analyse } from '../../core/analysis/analyse';
import { isSmallGame } from '../../core/project/framework';
import { detailsOf } from '../../core/project/requirements';
import { countMatches } from '../../core/text';
import type { Project } from '../../schemas/project';
import { ROW } from './layout';

/** What a row loses to its icon and its padding, and what each further line of its text adds. */
const MARGINS = 42;
const LINE = 16;
const CHARACTER = 6.7;
const NOTE = 76;
const BOTTOM = 6;
/** No box is taller than this many rows, so the rest of a long class is never measured. */
const MOST_ROWS = 48;
const MOST_LINES = 3;

/** About how tall these cards are at a width, with all the lines that a card may take. */
export function heightOfCards(project: Project, ids: readonly string[], width: number): number {
  return ids.slice(0, MOST_ROWS).reduce((height, id) => {
    const { title, value, text = '' } = project.requirements.get(id) ?? {};
    const start = text.slice(0, 200);
    const characters = start.length + countMatches(start, /\p{sc=Han}/gu);
    // These are the widths from which a row shows its note.
    const hasNote =
      !title &&
      width >= (text.length < 30 ? 190 : 300) &&
      (value || analyse(project).cards.get(id)?.needs.kind === 'data');
    const room = width - MARGINS - (hasNote ? NOTE : 0);
    const lines = title ? 1 : Math.min(MOST_LINES, Math.ceil((characters * CHARACTER) / room));
    const details = isSmallGame(project) ? detailsOf(project, id).length : 0;
    return height + ROW + (Math.max(0, lines - 1) + details) * LINE;
  }, BOTTOM);
}
