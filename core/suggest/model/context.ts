import { answerOfProfile, needsOfProfile, PROFILE_NAMES, type Profile, REQUIREMENT_PROFILES } from '../profiles';
import type { DocumentPart, Subject, Topic } from './headings';
import { type Prediction, sigmoid, softmax } from './model';

/** How many cards on each side of a card bear on its guess. */
export const REACH = 10;

/** The weights of the second stage, which training writes. Each list starts with those of the card's own words. */
export interface ContextWeights {
  readonly requirement: readonly number[];
  /** All profiles share these. */
  readonly profile: readonly number[];
}

const COUNT = REQUIREMENT_PROFILES.length;

/** The profiles that are requirements come first in a list of chances. */
export function shareOfRequirements(chances: readonly number[]): number {
  let sum = 0;
  for (let at = 0; at < COUNT; at++) sum += chances[at] ?? 0;
  return sum;
}

const traitsByProfile = REQUIREMENT_PROFILES.map((profile) => {
  const { about, kind } = needsOfProfile(profile);
  return [`class ${answerOfProfile(profile)}`, `about ${about}`, `kind ${kind}`];
});
const TRAITS = [...new Set(traitsByProfile.flat())];
/** What a profile may have in common with the cards around it: its class, its `about` and its `kind`. */
const TRAITS_OF_PROFILES = traitsByProfile.map((names) => names.map((name) => TRAITS.indexOf(name)));

/** What the words and headings of one card say, before its neighbours are read. */
export interface Opinion {
  readonly chances: readonly number[];
  /** The log odds that it is a requirement, as a question of its own and as the sum of the profiles. */
  readonly odds: readonly [gate: number, summed: number];
  readonly chanceOfRequirement: number;
  /** The chance that it is a requirement with each trait. */
  readonly traits: readonly number[];
  /** Its heading path. */
  readonly section: string;
  readonly topic: Topic;
}

/** What a profile becomes under a subject's heading. Health is the player's by its words, but under "Meteor" it is the meteor's. */
const COUNTERPARTS: Readonly<Record<Subject, { readonly [Name in Profile]?: Profile }>> = {
  thing: {
    bodyRule: 'worldRule',
    bodyFact: 'worldFact',
    bodyTuning: 'worldTuning',
    bodyAction: 'worldAction',
    bodyEffect: 'worldEffect',
  },
  item: { bodyTuning: 'worldTuning' },
  screen: { appAction: 'screen' },
};
/** The share of a profile's chance that passes to its counterpart. */
const SHARE_PASSED = 0.8;
/** How many times likelier a counterpart is under its subject's heading. */
const FACTOR_OF_SUBJECT = 2;

/** The chance that it is a requirement at all stays the same. */
function chancesUnder(subject: Subject, chances: readonly number[]): number[] {
  const moved = chances.slice(0, COUNT);
  const counterparts = new Set<number>();
  REQUIREMENT_PROFILES.forEach((profile, from) => {
    const counterpart = COUNTERPARTS[subject][profile];
    if (!counterpart) return;
    const to = PROFILE_NAMES.indexOf(counterpart);
    const passed = SHARE_PASSED * (chances[from] ?? 0);
    moved[from] = (moved[from] ?? 0) - passed;
    moved[to] = (moved[to] ?? 0) + passed;
    counterparts.add(to);
  });
  const weighed = moved.map((chance, at) => (counterparts.has(at) ? FACTOR_OF_SUBJECT * chance : chance));
  const scale = shareOfRequirements(chances) / shareOfRequirements(weighed);
  return [...weighed.map((chance) => chance * scale), ...chances.slice(COUNT)];
}

const MOST_LOG_ODDS = 6;
const limited = (odds: number): number => Math.max(-MOST_LOG_ODDS, Math.min(MOST_LOG_ODDS, odds));

export function opinionOf({ chances: own, gate }: Prediction, headings: readonly string[], topic: Topic): Opinion {
  const chances = topic.subject ? chancesUnder(topic.subject, own) : own;
  const share = Math.min(shareOfRequirements(chances), 1);
  const odds = [limited(gate), limited(Math.log(share / (1 - share)))] as const;
  const chanceOfRequirement = sigmoid((odds[0] + odds[1]) / 2);
  const traits = TRAITS.map(() => 0);
  TRAITS_OF_PROFILES.forEach((own, profile) => {
    const chance = ((chances[profile] ?? 0) / share) * chanceOfRequirement;
    for (const at of own) traits[at] = (traits[at] ?? 0) + chance;
  });
  return { chances, odds, chanceOfRequirement, traits, section: headings.join('\n'), topic };
}

/** A card within reach of another, and how many cards away it is. */
export interface Nearby<Card> {
  readonly card: Card;
  readonly distance: number;
}
type Neighbour = Nearby<{ readonly opinion: Opinion }>;

/** The cards around the one at `at`. A gap in the list is no card, but counts towards the distance. */
export function withinReach<Card>(cards: readonly (Card | undefined)[], at: number): Nearby<Card>[] {
  const nearby: Nearby<Card>[] = [];
  for (let other = Math.max(0, at - REACH); other <= at + REACH; other++) {
    const card = cards[other];
    if (card !== undefined && other !== at) nearby.push({ card, distance: Math.abs(other - at) });
  }
  return nearby;
}

/** How much a neighbour counts in each of three circles: the section, the next cards in it, and all within reach. */
const CIRCLES: readonly ((distance: number, isInSection: boolean) => number)[] = [
  (_, isInSection) => Number(isInSection),
  (distance, isInSection) => (isInSection && distance <= 2 ? 1 / distance : 0),
  () => 1,
];

/** What the cards around a card say. */
interface Surroundings {
  readonly ofRequirement: readonly number[];
  /** For one circle after another, the share of its requirements that have each trait. */
  readonly shares: readonly number[];
}

/** For each profile, where its own traits are among the shares. */
const SHARES_OF_PROFILES = TRAITS_OF_PROFILES.map((traits) =>
  CIRCLES.flatMap((_, circle) => traits.map((at) => circle * TRAITS.length + at)),
);

/** It is reused, because a typed array is quick to add to but slow to allocate. */
const traitSums = new Float64Array(TRAITS.length);

function surroundingsOf(own: Opinion, neighbours: readonly Neighbour[]): Surroundings {
  const ofRequirement = [1, ...own.odds];
  const shares: number[] = [];
  const others = neighbours.map(({ card: { opinion }, distance }) => ({
    opinion,
    distance,
    isInSection: opinion.section === own.section,
  }));
  for (const weightOf of CIRCLES) {
    traitSums.fill(0);
    // Each circle starts with one card that says nothing, so that a single neighbour counts for less than many.
    let cards = 1;
    let requirements = 1;
    let odds = 0;
    for (const { opinion, distance, isInSection } of others) {
      const weight = weightOf(distance, isInSection);
      if (weight === 0) continue;
      const { chanceOfRequirement, traits } = opinion;
      cards += weight;
      requirements += weight * chanceOfRequirement;
      odds += weight * (2 * chanceOfRequirement - 1);
      for (let at = 0; at < traits.length; at++) traitSums[at] = (traitSums[at] ?? 0) + weight * (traits[at] ?? 0);
    }
    ofRequirement.push(odds / cards);
    for (let at = 0; at < traitSums.length; at++) shares.push((traitSums[at] ?? 0) / requirements);
  }
  return { ofRequirement, shares };
}

export interface ContextInputs {
  readonly ofRequirement: readonly number[];
  /** For each profile that is a requirement. */
  readonly ofProfiles: readonly (readonly number[])[];
}

/** What training fits the weights to. */
export function inputsOf(own: Opinion, neighbours: readonly Neighbour[]): ContextInputs {
  const { ofRequirement, shares } = surroundingsOf(own, neighbours);
  const ofProfiles = SHARES_OF_PROFILES.map((places, profile) => [
    Math.log(own.chances[profile] ?? 0),
    ...places.map((at) => shares[at] ?? 0),
  ]);
  return { ofRequirement, ofProfiles };
}

/** The dot product of the weights with each profile's inputs, which it does not spend time on listing. */
function scoresOfProfiles(own: Opinion, shares: readonly number[], weights: readonly number[]): number[] {
  return SHARES_OF_PROFILES.map((places, profile) => {
    let score = (weights[0] ?? 0) * Math.log(own.chances[profile] ?? 0);
    for (let at = 0; at < places.length; at++) score += (weights[at + 1] ?? 0) * (shares[places[at] ?? 0] ?? 0);
    return score;
  });
}

export function dot(weights: readonly number[], inputs: readonly number[]): number {
  let sum = 0;
  for (let at = 0; at < inputs.length; at++) sum += (weights[at] ?? 0) * (inputs[at] ?? 0);
  return sum;
}

/**
 * Added to the log odds that a card is a requirement. Four in ten training cards are none, but hiding a real
 * requirement is the worse mistake.
 */
const LEAN_TO_REQUIREMENT = 1;
/** Added to those log odds in each part of a document. "Enemy boats" in a list of assets asks for a model and no class. */
const LEAN_OF_PART: Readonly<Record<DocumentPart, number>> = {
  play: 0.75,
  doubtful: -1,
  pitch: -1,
  story: -1.5,
  art: -2.5,
  production: -4,
};
/** Training hides half of the features at a time, which leaves the model less sure than it has reason to be. */
const SHARPNESS = 1.2;

/** The chance of each profile for a card among its neighbours. Whether it is a requirement at all is decided first. */
export function chancesAmong(own: Opinion, neighbours: readonly Neighbour[], weights: ContextWeights): number[] {
  if (neighbours.length === 0) return joined(own, own.odds[1], own.chances.slice(0, COUNT).map(Math.log));
  const { ofRequirement, shares } = surroundingsOf(own, neighbours);
  return joined(own, dot(weights.requirement, ofRequirement), scoresOfProfiles(own, shares, weights.profile));
}

function joined({ chances, topic }: Opinion, oddsOfRequirement: number, scores: readonly number[]): number[] {
  const chance = sigmoid(oddsOfRequirement + LEAN_TO_REQUIREMENT + (topic.part ? LEAN_OF_PART[topic.part] : 0));
  const requirements = softmax(scores.map((score) => score * SHARPNESS));
  const others = softmax(chances.slice(COUNT).map(Math.log));
  return requirements.map((each) => each * chance).concat(others.map((each) => each * (1 - chance)));
}
