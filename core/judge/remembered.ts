import { cached } from '../cached';

/** Makes a judgement once for each subject, and each set of circumstances that `keyOf` tells apart. */
export function remembered<Subject extends object, Circumstances extends unknown[], Result>(
  keyOf: (...circumstances: Circumstances) => unknown,
  judge: (subject: Subject, ...circumstances: Circumstances) => Result,
): (subject: Subject, ...circumstances: Circumstances) => Result {
  const resultsOf = cached((_subject: Subject) => new Map<unknown, Result>());
  return (subject, ...circumstances) => {
    const results = resultsOf(subject);
    const key = keyOf(...circumstances);
    const result = results.get(key) ?? judge(subject, ...circumstances);
    results.set(key, result);
    return result;
  };
}
