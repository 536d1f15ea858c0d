import { afterEach, expect, test, vi } from 'vitest';

afterEach(() => vi.unstubAllGlobals());

test.each([
  ['MacIntel', 'metaKey', 'ctrlKey'],
  ['Win32', 'ctrlKey', 'metaKey'],
])('on %s, a key that is pressed with the system’s own modifier is no shortcut', async (platform, mod, other) => {
  vi.stubGlobal('navigator', { platform });
  vi.resetModules();
  const { matchesKeys } = await import('./keys');
  const one = { key: '1', code: 'Digit1', ctrlKey: false, metaKey: false, altKey: false, shiftKey: false };
  expect(matchesKeys(one, '1')).toBe(true);
  expect(matchesKeys({ ...one, [mod]: true }, 'Mod+1')).toBe(true);
  expect(matchesKeys({ ...one, [other]: true }, '1')).toBe(false);
  expect(matchesKeys({ ...one, [mod]: true, [other]: true }, 'Mod+1')).toBe(false);
});
