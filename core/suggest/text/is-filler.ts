import type { Token } from './tokenise';

const FILLERS = new Set(
  `a an the and or but of to in on at by for from with as is are be been was were it its this that these those they their
  them he his she her there then than so also into up out i my we our you your do does has have had will would can may
  must shall should not no if when while after before once until each every per all any
  的 了 着 和 与 或 及 在 是 为 有 被 把 将 会 从 对 向 于 以 之 其 该 此 这 那 个 一 并 且 而 也 都 就 则 即 时 后 可 要 需 应 每 不 当`.split(
    /\s+/,
  ),
);

/** Whether a token has no meaning by itself: punctuation, a number or a function word. */
export function isFiller({ type, form }: Token): boolean {
  return type === 'mark' || type === 'number' || FILLERS.has(form);
}
