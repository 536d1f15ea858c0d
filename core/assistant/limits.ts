/** The most that one answer may hold. Past these it is refused whole. */
export const PROPOSAL_LIMITS = {
  characters: 2_000_000,
  /** Separate pieces of JSON. Each may have to be mended, which is slow. */
  pieces: 10_000,
  requirements: 5_000,
  classes: 300,
  links: 10_000,
  maps: 100,
  travels: 500,
} as const;

/** A longer text in a field is left out. */
export const MAX_FIELD_LENGTH = 2_000;
