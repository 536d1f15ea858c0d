import { message } from '../../../messages/translator';
import { isUi } from '../../unreal/facts';
import { isViewState } from '../../unreal/needs';
import { placementRule } from '../rule';

/** Widgets are made and destroyed as screens open and close, and the server has none. */
export const uiHoldsLogic = placementRule({
  id: 'ui-holds-logic',
  severity: 'error',
  precedence: 'exclusive',
  holds: ({ needs, facts }) => isUi(facts) && needs.kind !== 'input' && needs.kind !== 'display' && !isViewState(needs),
  explain: (_card, { base }) => ({ reason: message('because.ui', { base }) }),
  corrections: ['kind.display', 'kind.input'],
});
