const JOINT = /;\s+|；|,\s+(?:and|but|then)\s+|，(?:并且|同时|然后|并)/;

/** The requirements that a compound sentence joins, or the sentence alone if it is one. */
export function splitSentence(text: string): string[] {
  const parts = text
    .split(JOINT)
    .map((part) => part.trim())
    .filter(Boolean);
  return parts.length > 1 ? parts : [text];
}
