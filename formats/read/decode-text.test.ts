import { expect, test } from 'vitest';
import { decodeText } from './decode-text';

const hex = (digits: string) => Buffer.from(digits, 'hex');
const latin1 = (text: string) => Buffer.from(text, 'latin1');

const LEGACY = [
  ['gb18030', '击杀数', hex('bbf7c9b1cafd')],
  ['gb18030', '按Tab显示计分板', hex('b0b4546162cfd4cabebcc6b7d6b0e5')],
  ['big5', '玩家死亡後三秒復活', hex('aab1ae61a6baa460abe1a454acedb45faca1')],
  ['shift_jis', 'プレイヤーは三秒後に復活する', hex('8376838c83438384815b82cd8e4f95628ce382c9959c8a8882b782e9')],
  ['windows-1252', 'The player’s score – 10€', latin1('The player\x92s score \x96 10\x80')],
  ['windows-1252', 'It’s over', latin1('It\x92s over')],
  ['windows-1252', 'Größe der Karte', latin1('Gr\xf6\xdfe der Karte')],
  ['windows-1252', 'café au lait', latin1('caf\xe9 au lait')],
] as const;

test.each([
  ['nothing', ''],
  ['ASCII', 'Kill count'],
  ['one letter', 'é'],
  ['three characters', '击杀数'],
  ['a long text whose only non-ASCII character is its last', `${'A kill scores a point.\n'.repeat(20_000)}击`],
  ['a text that starts like a bitmap', 'BMX bikes – two a team'],
  ['a page that declares another encoding', '<meta charset="iso-8859-1"><p>击杀数</p>'],
])('UTF-8 is read as UTF-8, with or without a byte-order mark: %s', async (_, text) => {
  for (const bytes of [Buffer.from(text), Buffer.from(`\ufeff${text}`)]) {
    expect(await decodeText(bytes)).toEqual({ text, encoding: 'utf-8' });
  }
});

test.each(['Kill count\n', '击杀数\n一局十分钟\n'])('UTF-16 is read in both byte orders: %j', async (text) => {
  for (const marked of [text, `\ufeff${text}`]) {
    expect(await decodeText(Buffer.from(marked, 'utf16le'))).toEqual({ text, encoding: 'utf-16le' });
    expect(await decodeText(Buffer.from(marked, 'utf16le').swap16())).toEqual({ text, encoding: 'utf-16be' });
  }
});

test.each(LEGACY)('a document in %s is detected: %s', async (encoding, text, bytes) => {
  expect(await decodeText(bytes)).toEqual({ text, encoding });
});

test('a Windows-1252 quote is found however late it comes', async () => {
  const { text } = await decodeText(latin1(`${'A kill scores a point.\n'.repeat(20_000)}It\x92s over`));
  expect(text.slice(-9)).toBe('It’s over');
});

test('the encoding that the user chose overrides the detector', async () => {
  const damaged = Buffer.concat([Buffer.from('玩家死亡后三秒复活'), hex('ff')]);
  expect(await decodeText(damaged, 'utf-8')).toEqual({ text: '玩家死亡后三秒复活\ufffd', encoding: 'utf-8' });
});
