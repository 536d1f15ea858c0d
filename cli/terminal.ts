/** Standard output and standard error, which tests can replace. */
export interface Terminal {
  /** Whether standard output is a terminal, rather than a file or a pipe. */
  readonly isInteractive: boolean;
  out(contents: string | Uint8Array): Promise<void>;
  err(text: string): void;
}
