import { message } from '../../../messages/translator';
import type { Game } from '../../../schemas/game';
import type { Needs } from '../../../schemas/needs';
import type { Project } from '../../../schemas/project';
import { gameOn, mapsOf } from '../../project/maps';
import { bandwidthOf, budgetOf } from '../../unreal/bandwidth';
import { isOneClass } from '../../unreal/decision-tree';
import { FACTS, type Facts } from '../../unreal/facts';
import type { Fix } from '../finding';
import { moveToAnswer } from '../fixes/move-card';
import { type Card, storedNeeds } from '../read-card';
import { projectRule } from '../rule';

const USUAL_RATES = [20, 10, 5, 2, 1];
const BUDGET_STEP = 10_000;

/** The server holds back what does not fit in a connection, so everything on it arrives late. */
export const bandwidthBudget = projectRule({
  id: 'bandwidth-budget',
  severity: 'warning',
  find: (project, cards) => {
    const { total, costliest, game } = heaviestLoad(project, [...cards]);
    const budget = budgetOf(game);
    if (!costliest || total <= budget) return [];
    const figures = { cost: Math.ceil(total), budget, costliest: costliest.requirement.id };
    return [{ message: message('seen.over-budget', figures), reason: message('because.connection-full') }];
  },
  fixes: (project, _finding, cards) => {
    const { total, costliest, game } = heaviestLoad(project, [...cards]);
    if (!costliest) return [];
    const { requirement, needs, holder, answer } = costliest;
    const room = budgetOf(game) - total + costOf(needs, holder?.facts, game);
    const isMovable = isOneClass(answer.best) && costOf(needs, FACTS[answer.best], game) <= room;
    const hz = USUAL_RATES.find((rate) => costOf({ ...needs, hz: rate }, holder?.facts, game) <= room);
    return [
      ...(isMovable ? moveToAnswer(project, costliest, 'named') : []),
      ...(hz === undefined ? [] : [sendLess(requirement.id, hz, storedNeeds(costliest, { hz }))]),
      raiseBudget(project.game, Math.ceil(total / BUDGET_STEP) * BUDGET_STEP),
    ];
  },
});

function costOf(needs: Needs, facts: Facts | undefined, game: Game): number {
  return (facts && bandwidthOf(needs, facts, game)?.perConnection.estimate) ?? 0;
}

interface Load {
  readonly game: Game;
  readonly total: number;
  readonly costliest?: Card;
}

/** Only one map is played at a time, so the budget applies to each. */
function heaviestLoad(project: Project, cards: readonly Card[]): Load {
  const loads = mapsOf(project).map((map) => {
    const isThere = ({ holder }: Card): boolean => !holder?.maps.length || holder.maps.some(({ id }) => id === map.id);
    return loadOf(cards.filter(isThere), gameOn(project, map));
  });
  return loads.sort((a, b) => b.total - a.total)[0] ?? loadOf(cards, project.game);
}

/** What one client receives. A rate that is only an unsure guess is no grounds for a finding. */
function loadOf(cards: Iterable<Card>, game: Game): Load {
  let total = 0;
  let most = 0;
  let costliest: Card | undefined;
  for (const card of cards) {
    if (card.needs.hz === undefined || card.certainty.hz === 'unsure') continue;
    const cost = costOf(card.needs, card.holder?.facts, game);
    total += cost;
    if (cost > most) [most, costliest] = [cost, card];
  }
  return { game, total, costliest };
}

function sendLess(id: string, hz: number, needs: Needs | null): Fix {
  return {
    label: message('fix.send-less', { id, hz }),
    edits: [{ type: 'change-requirements', changes: [{ id, needs }] }],
  };
}

function raiseBudget(game: Game, budget: number): Fix {
  return {
    label: message('fix.raise-budget', { budget }),
    edits: [{ type: 'change-settings', change: { game: { ...game, budget } } }],
  };
}
