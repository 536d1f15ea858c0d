import { cached } from '../cached';

/** Like `memoize`, for a function with more arguments. `keyOf` reduces the other arguments to a cache key. */
export function remembered<Subject extends object, Rest extends unknown[], Result>(
  keyOf: (...rest: Rest) => unknown,
  compute: (subject: Subject, ...rest: Rest) => Result,
): (subject: Subject, ...rest: Rest) => Result {
  const resultsOf = cached((_subject: Subject) => new Map<unknown, Result>());
  return (subject, ...rest) => {
    const results = resultsOf(subject);
    const key = keyOf(...rest);
    const result = results.get(key) ?? compute(subject, ...rest);
    results.set(key, result);
    return result;
  };
}
