/** Text as it is compared: case and full-width forms make no difference. */
export const folded = (text: string): string => text.normalize('NFKC').toLowerCase();
