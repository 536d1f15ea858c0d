import { answerOfProfile, needsOfProfile, PROFILE_NAMES } from '../core/suggest/profiles';

const named = PROFILE_NAMES.map((profile) => {
  const { kind, about } = needsOfProfile(profile);
  return [`profile ${profile}`, `class ${answerOfProfile(profile)}`, `kind ${kind}`, `about ${about}`];
});
const names = [...new Set(named.flat())];

export const ASPECT_COUNT = names.length;

/**
 * Each profile's aspects (itself, its class, its `kind` and its `about`). Profiles that share an aspect share its
 * weights.
 */
export const ASPECTS: readonly (readonly number[])[] = named.map((each) => each.map((name) => names.indexOf(name)));
