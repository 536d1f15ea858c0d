/** A short label, after any path that an import put before it: "Client actions › Lobby: show the roster". */
const RUN_IN = /^(?:[^›]{1,80} › )*(?:[^:：,，.。]{1,32}(?:: |：))?/;
/** Two words, or four Chinese characters. "Score limit: 50" has too little after its label. */
const SAYS_ENOUGH = /[a-z]{2}\W+[a-z]{2}|[\u3400-\u9fff]{4}/i;

/** A text's run-in label and what follows it, if that can be read alone. */
export function runInOf(text: string): { label: string; rest: string } | undefined {
  const [label = ''] = RUN_IN.exec(text) ?? [];
  const rest = text.slice(label.length);
  return label && SAYS_ENOUGH.test(rest) ? { label, rest } : undefined;
}
