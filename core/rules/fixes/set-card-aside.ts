import { message } from '../../../messages/translator';
import { setAside } from '../../edits/place';
import type { Card, Fix } from '../../judge/analysis';

export function setCardAside({ requirement }: Card): Fix {
  return { label: message('fix.set-aside'), edits: [setAside([requirement.id])] };
}
