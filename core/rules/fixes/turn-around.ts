import { message } from '../../../messages/translator';
import type { Link } from '../../../schemas/link';
import type { Fix } from '../../judge/analysis';
import type { LinkedCards } from '../rule';

/** Makes the link start at the interface, which then reads what was pushed to it, or sends what was read from it. */
export function turnAround({ link, from }: LinkedCards): Fix {
  const handOver = from.needs.kind === 'data' ? 'writes' : 'calls';
  const turned: Link = { from: link.to, to: link.from, kind: link.kind === 'reads' ? handOver : 'reads' };
  return {
    label: message('fix.turn-around', turned),
    edits: [
      { type: 'remove-links', links: [link] },
      { type: 'add-links', links: [turned] },
    ],
  };
}
