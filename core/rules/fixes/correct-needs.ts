import { message } from '../../../messages/translator';
import type { Edit } from '../../../schemas/edit';
import { type Needs, needsSchema } from '../../../schemas/needs';
import { needsOfProfile, REQUIREMENT_PROFILES } from '../../suggest/profiles';
import { agreement, WEIGHT_OF_CONTRADICTION } from '../../suggest/readings';
import { isConstant, needsIn } from '../../unreal/needs';
import { isAccepted } from '../accepted';
import type { Fix } from '../finding';
import { answersOf, type Card, storedNeeds } from '../read-card';
import type { Correction } from '../rule';

function storeAnswers(card: Card, answers: Needs): Edit[] {
  return [{ type: 'change-requirements', changes: [{ id: card.requirement.id, needs: storedNeeds(card, answers) }] }];
}

/** Leaves the card where it is, and says that it asks for something other than was thought. */
export function correctNeed(card: Card, correction: Correction): Fix {
  const [name = '', word] = correction.split('.');
  const value = word === 'true' || word === 'false' ? word === 'true' : word;
  return {
    label: message(`correction.${correction}`),
    edits: storeAnswers(card, needsSchema.parse({ [name]: value })),
  };
}

/**
 * Fixes that say the card was misread, and is really a profile that is at home where it is. The likeliest comes first,
 * and none contradicts what a person set.
 */
export function otherReadings(card: Card): Fix[] {
  const { holder, requirement, readings } = card;
  const set = requirement.needs ?? {};
  const isAtHome = (needs: Needs): boolean =>
    holder?.facts.family === 'DataAsset' ||
    (!!holder && isAccepted({ ...holder, needs: needsIn(holder.facts, needs) }));
  const likelihood = (needs: Needs): number =>
    readings.reduce((sum, reading) => sum + reading.chance * likeness(needs, reading.needs), 0);
  return REQUIREMENT_PROFILES.map((profile) => ({ profile, needs: needsOfProfile(profile) }))
    .filter(({ needs }) => agreement(needs, set) === 1 && isAtHome(needs))
    .sort((one, other) => likelihood(other.needs) - likelihood(one.needs))
    .map(({ profile, needs }) => ({
      label: { ...message('fix.misread'), followedBy: message(`profile.${profile}`) },
      edits: storeAnswers(card, { ...answersOf(needs), ...set }),
    }));
}

/** The guesser seldom mistakes a card's kind, or overlooks that it is an AI's or a constant. */
function likeness(one: Needs, other: Needs): number {
  const misses =
    2 * Number(one.kind !== other.kind) +
    2 * Number(one.ai !== other.ai) +
    Number(isConstant(one) !== isConstant(other));
  return agreement(one, other) * WEIGHT_OF_CONTRADICTION ** misses;
}

export function confirmGuesses(card: Card): Fix {
  return { label: message('fix.confirm'), edits: storeAnswers(card, card.needs) };
}
