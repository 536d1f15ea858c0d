import type { XmlElement } from '@rgrove/parse-xml';
import { grouped } from '../outline/text-lines';
import { attributeOf, childAt, childrenOf, tagOf } from './xml';

/** A Word equation on one line, as a programmer would type it: `Attack/(1+Armour)`, `Level^2`. */
export function equationText(element: XmlElement | undefined): string {
  if (!element) return '';
  const tag = tagOf(element);
  const part = (name: string): string => equationText(childAt(element, name));
  const each = (name: string): string[] => childrenOf(element, name).map(equationText);
  const sign = (name: string, usual: string): string => attributeOf(childAt(element, `${tag}Pr`, name), 'val') ?? usual;
  const script = (mark: string, name: string): string => (part(name) ? mark + grouped(part(name)) : '');
  const scripts = (): string => script('_', 'sub') + script('^', 'sup');
  switch (tag) {
    case 't':
      return element.text;
    case 'del':
      return '';
    case 'f':
      return `${grouped(part('num'))}/${grouped(part('den'))}`;
    case 'sSub':
    case 'sSup':
    case 'sSubSup':
      return grouped(part('e')) + scripts();
    case 'limLow':
      return part('e') + script('_', 'lim');
    case 'limUpp':
      return part('e') + script('^', 'lim');
    case 'rad':
      return part('deg') ? `${grouped(part('e'))}^(1/${grouped(part('deg'))})` : `√${grouped(part('e'))}`;
    case 'd':
      return sign('begChr', '(') + each('e').join(sign('sepChr', '|')) + sign('endChr', ')');
    case 'nary':
      return `${sign('chr', '∫')}${scripts()} ${part('e')}`;
    case 'func':
      return part('fName') + (part('e').startsWith('(') ? part('e') : `(${part('e')})`);
    case 'eqArr':
    case 'mr':
      return each('e').join(', ');
    case 'm':
      return each('mr').join('; ');
    default:
      return childrenOf(element).map(equationText).join('');
  }
}
