import { dequal } from 'dequal';
import type { Marked } from '../../schemas/assistant-mark';
import { SIDES, type Side } from '../../schemas/conflict';
import { own } from '../../schemas/json';
import { mapVersions, otherSide, type Versions } from './merge-values';

/**
 * Gives a merged card, class or project the assistant's mark, which never causes a conflict. A field stays marked unless
 * the other side agreed to that very value, or its own value won.
 */
export function withMergedMark<Thing extends Marked>(merged: Thing, versions: Versions<Thing | undefined>): Thing {
  const standing = (side: Side): string[] =>
    (versions[side]?.assistant?.set ?? []).filter((field) => {
      const other = otherSide(side);
      const values = mapVersions(versions, (each) => own(each, field));
      const isMarked = mapVersions(versions, (each) => each?.assistant?.set.includes(field) ?? false);
      const isAgreed = isMarked.base && versions[other] && !isMarked[other] && dequal(values.base, values[side]);
      const isOverruled = !dequal(own(merged, field), values[side]) && dequal(own(merged, field), values[other]);
      return !isAgreed && !isOverruled;
    });
  const marks = SIDES.filter((side) => standing(side).length > 0).flatMap((side) => versions[side]?.assistant ?? []);
  const newest = marks.find((mark) => !dequal(mark, versions.base?.assistant)) ?? marks[0];
  return newest ? { ...merged, assistant: { ...newest, set: [...new Set(SIDES.flatMap(standing))] } } : merged;
}
