import { XmlElement, XmlText } from '@rgrove/parse-xml';
import type { LeftOutReason } from '../../../core/import/draft';
import { leftOutPiece, type Piece } from '../outline/piece';
import { equationText } from './equation-text';
import { attributeOf, childAt, findAll, isOn, tagOf, wordsOf } from './xml';

const escaped = (text: string): string => text.replace(/[<>&"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

/**
 * mammoth drops equations, simple fields and most text boxes, and reads hidden text and a form's prompts as the
 * author's. This rewrites a part into what mammoth does read, and adds what it takes away to `leftOut`.
 */
export function plainDocx(root: XmlElement, leftOut: Piece[]): string {
  const leaveOut = (reason: LeftOutReason, text: string): string => {
    leftOut.push(leftOutPiece(reason, text));
    return '';
  };

  const rewritten = (element: XmlElement, isPrompt: boolean): string => {
    const inside = (parent: XmlElement | undefined, arePrompts = isPrompt): string =>
      (parent?.children ?? [])
        .map((child) => {
          if (child instanceof XmlElement) return rewritten(child, arePrompts);
          return child instanceof XmlText ? escaped(child.text) : '';
        })
        .join('');
    const copy = (contents = inside(element)): string => {
      const attributes = Object.entries(element.attributes).map(([key, value]) => ` ${key}="${escaped(value)}"`);
      return `<${element.name}${attributes.join('')}>${contents}</${element.name}>`;
    };
    switch (tagOf(element)) {
      case 'oMath':
        return `<w:r><w:t>${escaped(equationText(element))}</w:t></w:r>`;
      case 'oMathPara':
        return findAll(element, 'oMath')
          .map((equation) => rewritten(equation, isPrompt))
          .join('<w:r><w:br/></w:r>');
      case 'fldSimple':
      case 'dir':
      case 'bdo':
        return inside(element);
      case 'ruby':
        return inside(childAt(element, 'rubyBase'));
      case 'cr':
        return '<w:br/>';
      case 'dstrike':
        return isOn(element) ? '<w:strike/>' : '';
      case 'sdt':
        return inside(childAt(element, 'sdtContent'), isOn(childAt(element, 'sdtPr', 'showingPlcHdr')));
      case 'r':
        if (isPrompt) return leaveOut('no-words', wordsOf(element));
        return isOn(childAt(element, 'rPr', 'vanish')) ? leaveOut('hidden', wordsOf(element)) : copy();
      case 'del':
        // An empty one marks its paragraph or row as deleted, which mammoth understands.
        return element.children.length > 0 ? leaveOut('struck', wordsOf(element)) : copy();
      case 'AlternateContent':
        return inside(childAt(element, 'Fallback') ?? childAt(element, 'Choice'));
      case 'drawing':
      case 'pict':
      case 'object': {
        const boxes = findAll(element, 'txbxContent');
        if (boxes.length > 0) return `<w:pict>${boxes.map((box) => inside(box)).join('')}</w:pict>`;
        const [properties] = findAll(element, 'docPr', 'OLEObject');
        const [title] = ['descr', 'name', 'ProgID'].flatMap((name) => attributeOf(properties, name) || []);
        return leaveOut('image', title ?? '▣');
      }
      case 'altChunk':
        return leaveOut('image', '▣');
      default:
        return copy();
    }
  };
  return rewritten(root, false);
}
