import type { ClassGroup, Contract } from '../../../core/contract/contract';
import type { Assessment } from '../../../core/judge/analysis';
import { openProblems } from '../../../core/judge/open-problems';
import { factsOf } from '../../../core/project/classes';
import { gameModeOf, rosterClass } from '../../../core/project/roster';
import type { Translator } from '../../../messages/translator';
import type { Project } from '../../../schemas/project';
import { type ProjectClass, ROSTER_SLOTS } from '../../../schemas/project-class';
import { type Cell, type Line, type Row, styled, type Table } from './report';
import { column, severitySpan } from './wording';

/** How a cell lists a class's cards: all of them, as many as fit in a number of characters, or only their count. */
export type Holdings = 'all' | 'count' | { readonly characters: number };

export function whereItLives(project: Project, holder: ProjectClass, t: Translator): string[] {
  const { existsOn, onePer, lifetime } = factsOf(project, holder);
  return [t(`existsOn.${existsOn}`), t(`onePer.${onePer}`), t(`lifetime.${lifetime}`)];
}

export function rosterLines(project: Project): Line[] {
  return ROSTER_SLOTS.flatMap((slot): Line[] => {
    const named = rosterClass(project, slot);
    return named ? [[styled('code', slot), ' = ', styled('code', named.name)]] : [];
  });
}

function heldCell(cards: readonly Assessment[], listing: Holdings, t: Translator): Cell {
  if (listing === 'count') return String(cards.length);
  const lines: Line[] = [];
  let remaining = listing === 'all' ? Number.POSITIVE_INFINITY : listing.characters;
  for (const card of cards) {
    const { requirement } = card;
    const [worst] = openProblems(card);
    remaining -= requirement.id.length + requirement.text.length + (worst ? 12 : 2);
    if (remaining < 0) return [...lines, [t('contract.more', { count: cards.length - lines.length })]];
    const mark = worst ? [' ', severitySpan(worst, t)] : [];
    lines.push([styled('quiet', requirement.id), ' ', requirement.text, ...mark]);
  }
  return lines;
}

/** The table has one row for each class, then the default classes, then the unplaced cards. */
export function placementTable({ project, groups, unplaced }: Contract, listing: Holdings, t: Translator): Table {
  const rowOf = ({ holder, cards }: ClassGroup): Row => ({
    family: factsOf(project, holder).family,
    cells: [
      [[styled('strong', holder.base)]],
      [[styled('code', holder.name)]],
      t(`base.${holder.base}.summary`),
      whereItLives(project, holder, t).join(' · '),
      holder.owner ?? '',
      heldCell(cards, listing, t),
    ],
  });
  const rows = groups.map(rowOf);
  const mode = gameModeOf(project);
  if (mode && listing !== 'count') {
    const name = [[styled('code', mode.name)]];
    const title = [[styled('strong', t('contract.roster'))]];
    rows.push({ cells: [title, name, t('contract.roster.role'), '', mode.owner ?? '', rosterLines(project)] });
  }
  if (unplaced.length > 0) {
    rows.push({
      cells: [[[styled('strong', t('contract.unplaced'))]], '', '', '', '', heldCell(unplaced, listing, t)],
    });
  }
  const columns = [
    column(t, 'class', 27),
    column(t, 'instance', 28),
    column(t, 'role', listing === 'count' ? 48 : 30),
    column(t, 'exists', listing === 'count' ? 52 : 24),
    column(t, 'owner', 19),
    listing === 'count' ? column(t, 'count', 23) : column(t, 'holds', 80),
  ];
  return { type: 'table', title: t('contract.sheet.placement'), columns, rows, classColumn: 0 };
}
