/** The words of a name or a sentence, in lower case: `bIsHUDShown` gives b, is, hud and shown. */
export function wordsOfName(name: string): string[] {
  return (name.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g) ?? []).map((word) => word.toLowerCase());
}
