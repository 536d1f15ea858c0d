import { expect, onTestFinished, test, vi } from 'vitest';
import { diskError } from './disk-error';

test.each([
  ['win32', 'rename', 'Another program is using a.xlsx'],
  ['win32', 'open', 'you do not have permission'],
  ['linux', 'rename', 'you do not have permission'],
] as const)('on %s, EPERM from %s says “%s”', (platform, syscall, said) => {
  const mock = vi.spyOn(process, 'platform', 'get').mockReturnValue(platform);
  onTestFinished(() => mock.mockRestore());
  const error = Object.assign(new Error(), { code: 'EPERM', syscall });
  expect(String(diskError(error, 'a.xlsx', 'save'))).toContain(said);
});
