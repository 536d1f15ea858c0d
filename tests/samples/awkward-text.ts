import fc from 'fast-check';

const PIECES = [
  ...'"\'[](){}|`*_~\\<>&#$=+-@!:;,.% \n\t',
  ...[
    '<script>alert(1)</script>',
    '</td>',
    '<!--',
    '%%',
    '```',
    '**',
    '![a](b)',
    '&amp;',
    '&#35;',
    '<br>',
    '1. ',
    '---',
  ],
  ...['end', 'direction LR', '=1+1', '@SUM(A1)', '_x000D_', 'www.a.com/_b_', 'https://a.b/*c*', 'a@b.co', '007', '1/2'],
  ...['🎮', '👩‍🚀', '击杀数', '，', '＝', 'word', '\r\n'],
];

/** Text made of whatever means something in Markdown, HTML, Mermaid or a spreadsheet. */
export const awkwardText = fc
  .array(
    fc.oneof({ weight: 5, arbitrary: fc.constantFrom(...PIECES) }, fc.string({ unit: 'grapheme', maxLength: 3 })),
    {
      minLength: 1,
      maxLength: 8,
    },
  )
  .map((pieces) => pieces.join(''))
  .filter((text) => text.trim() !== '');
