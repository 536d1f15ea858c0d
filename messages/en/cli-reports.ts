import { plural } from '../plural';

type Counted = 'requirements' | 'errors' | 'warnings' | 'notes' | 'unplaced' | 'unchecked' | 'waived';

const hedge = (sure: boolean): string => (sure ? '' : ' (not sure: it depends on a guess)');

export const cliReports = {
  'check.summary': 'List a project’s problems, and fail if it has errors',
  'check.option.strict': 'Fail on warnings too',
  'check.option.format': 'github gives annotations for GitHub Actions (text unless given)',
  'check.card': ({ id, text, holder }: { id: string; text: string; holder?: string }) =>
    `${id} “${text}”${holder ? ` in ${holder}` : ''}`,
  'check.fix': ({ fix }: { fix: string }) => `Fix: ${fix}`,
  'check.counts': (counts: Record<Counted, number>) => {
    const { requirements, errors, warnings, notes, unplaced, unchecked, waived } = counts;
    return [
      `${plural(requirements, 'requirement')}: ${plural(errors, 'error')}, ${plural(warnings, 'warning')}, ${plural(notes, 'note')}.`,
      ...(waived > 0 ? [`${plural(waived, 'problem is', 'problems are')} waived.`] : []),
      ...(unplaced > 0 ? [`${plural(unplaced, 'card is', 'cards are')} not placed yet.`] : []),
      ...(unchecked > 0 ? [`${plural(unchecked, 'placed card')} could not be checked.`] : []),
    ].join(' ');
  },

  'explain.summary': 'Say where each requirement belongs, why, why not elsewhere, and its duties',
  'explain.no-such-card': ({ id, name }: { id: string; name: string }) => `${name} has no requirement ${id}.`,
  'explain.no-cards': ({ name }: { name: string }) => `${name} has no requirements yet.`,
  'explain.place': ({ place }: { place: string }) => `Now: ${place}`,
  'explain.best': ({ best, sure }: { best: string; sure: boolean }) => `Belongs in: ${best}${hedge(sure)}`,
  'explain.split': ({ sure }: { sure: boolean }) =>
    `Split it: one card keeps it for the server, and another shows it for the match${hedge(sure)}.`,
  'explain.unknown': 'Septet cannot tell where this belongs. Say what is decided, held, pressed or shown.',
  'explain.no-matter': 'This reads as story, art or planning, which needs no class.',
  'explain.why': ({ steps }: { steps: readonly string[] }) => `Why: ${steps.join(' → ')}`,
  'explain.list': ({ items }: { items: readonly string[] }) => items.join(', '),
  'explain.needs': 'Needs:',
  'explain.guess.sure': ' (guessed)',
  'explain.guess.unsure': ' (an unsure guess)',
  'explain.problems': 'Problems:',
  'explain.waived': 'Waived',
  'explain.why-not': 'Why not the others:',
  'explain.duties': 'Its programmer must:',

  'ask.summary': 'Say where one requirement belongs, with no project',
  'ask.option.section': 'The heading above it in its document',
  'ask.option.net': 'How the game is played (dedicated unless given)',
  'ask.option.travel': 'How players go from map to map (hard unless given)',
  'ask.no-text': 'TEXT is empty. Give one requirement, in quotes: septet ask "Kill count"',
};
