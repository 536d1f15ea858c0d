/** Where a command's words go. */
export interface Terminal {
  /** A person is reading standard output, rather than a file or a program. */
  readonly isInteractive: boolean;
  out(contents: string | Uint8Array): Promise<void>;
  err(text: string): void;
}
