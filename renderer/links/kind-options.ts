import type { Translator } from '../../messages/translator';
import { LINK_KINDS, type LinkKind } from '../../schemas/link';
import type { Option } from '../ui/fields';

export function kindOptions(t: Translator): Option<LinkKind>[] {
  return LINK_KINDS.map((value) => ({ value, label: t(`link.${value}`) }));
}
