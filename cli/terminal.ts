/** Standard output and standard error, which tests can replace. */
export interface Terminal {
  /** Whether standard output is a terminal, rather than a file or a pipe. */
  readonly isInteractive: boolean;
  out(contents: string | Uint8Array): Promise<void>;
  err(text: string): void;
}

/** The characters that a terminal acts on: control characters other than tab and line feed, and bidi overrides. */
const CONTROLS = /[^\P{Cc}\t\n]|[\u202a-\u202e\u2066-\u2069]/gu;

/** Escapes control characters in JSON's notation, so that JSON output keeps its value. */
export function escapeControls(text: string): string {
  return text.replace(CONTROLS, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** Removes line breaks, so that a user's text cannot pass for a separate line of Septet's output. */
export function oneLine(text: string): string {
  return text.replace(/[\r\n\u2028\u2029]+/g, ' ');
}
