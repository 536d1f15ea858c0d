/** Makes a judgement once for each subject, and each setting that `keyOf` tells apart. */
export function remembered<Subject extends object, Setting, Result>(
  keyOf: (setting: Setting) => unknown,
  judge: (subject: Subject, setting: Setting) => Result,
): (subject: Subject, setting: Setting) => Result {
  const memory = new WeakMap<Subject, Map<unknown, Result>>();
  return (subject, setting) => {
    const results = memory.get(subject) ?? new Map<unknown, Result>();
    const key = keyOf(setting);
    const known = results.get(key);
    if (known !== undefined) return known;
    const result = judge(subject, setting);
    memory.set(subject, results.set(key, result));
    return result;
  };
}
