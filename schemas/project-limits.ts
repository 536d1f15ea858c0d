/** The most that a project file may hold. Past these, opening would look like a hang. */
export const PROJECT_LIMITS = { requirements: 200_000, classes: 5_000, links: 1_000_000 } as const;

/** Septet's own fields nest six deep. The rest is room for what a team's scripts add. */
export const MAX_NESTING = 64;
