import { message } from '../../../messages/translator';
import { textOfValue, valuesOf } from '../../suggest/implied/card-values';
import { acceptImplied, impliedState } from '../../suggest/implied/implied-state';
import { deferredFix } from '../finding';
import { cardRule } from '../rule';

/** "First to 500 wins" needs a score. Each missing value is noted once, on the first card that uses it. */
export const missingState = cardRule({
  id: 'missing-state',
  severity: 'info',
  find: ({ requirement, guess }, { firsts }) => {
    const values = new Map(valuesOf(requirement, guess).uses.map(({ value }) => [value.key, value]));
    return [...values.values()]
      .filter(({ key }) => firsts.get(`lacks ${key}`) === requirement.id && !firsts.has(`holds ${key}`))
      .map((value) => ({
        detail: value.key,
        message: message('seen.missing-state', { value: textOfValue(value, requirement.text) }),
      }));
  },
  fixes: (project, { requirement, guess }, { detail }) => {
    const use = valuesOf(requirement, guess).uses.find(({ value }) => value.key === detail);
    if (!use) return [];
    const label = message('fix.add-value', { value: textOfValue(use.value, requirement.text) });
    return [
      deferredFix(label, () =>
        acceptImplied(
          project,
          impliedState(project).filter(({ key }) => key === detail),
        ),
      ),
    ];
  },
});
