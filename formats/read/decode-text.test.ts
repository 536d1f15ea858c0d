import { expect, test } from 'vitest';
import { decodeText } from './decode-text';

const hex = (digits: string) => Buffer.from(digits, 'hex');

test.each(['Kill count\n', '击杀数\n一局十分钟\n'])('Unicode in every form gives the same text: %j', (text) => {
  for (const marked of [text, `\ufeff${text}`]) {
    expect(decodeText(Buffer.from(marked))).toBe(text);
    expect(decodeText(Buffer.from(marked, 'utf16le'))).toBe(text);
    expect(decodeText(Buffer.from(marked, 'utf16le').swap16())).toBe(text);
  }
});

test('a short GB18030 file is read as Chinese', () => {
  expect(decodeText(hex('bbf7c9b1cafd'))).toBe('击杀数');
  expect(decodeText(hex('b0b4546162cfd4cabebcc6b7d6b0e5'))).toBe('按Tab显示计分板');
});

test.each([
  ['The player\x92s score \x96 10\x80', 'The player’s score – 10€'],
  ['It\x92s over', 'It’s over'],
  ['Gr\xf6\xdfe der Karte', 'Größe der Karte'],
  ['caf\xe9 au lait', 'café au lait'],
])('Windows-1252 keeps its quotes and accents: %#', (latin, text) => {
  expect(decodeText(Buffer.from(latin, 'latin1'))).toBe(text);
});

test('one broken byte does not spoil a UTF-8 file', () => {
  expect(decodeText(Buffer.concat([Buffer.from('玩家死亡后三秒复活'), hex('ff')]))).toBe('玩家死亡后三秒复活\ufffd');
});
