import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { signatureStatuses } from '../../core/contract/signing';
import { applyEdits } from '../../core/edits/apply-edits';
import { readProject } from '../../formats/project/read-project';

const bytesOf = (name: string) => readFileSync(`formats/project/fixtures/${name}`);
const SIGNED = 'version-1-signed.septet.json';

// These stand for the files on users' disks, which no change to Septet can edit. A new field goes in a new fixture.
// write-project.test.ts checks that each fixture opens with no repair and is saved again byte for byte.
test.each([
  ['version-1.septet.json', '77c6db3d3deafaf0ac13bfb1482d5b97aaebeb47ac5212e0208678a0115c0cda'],
  [SIGNED, '36a582e83893bcb30b633cfcc5346d76664a7d19213fa5374b02fe0afb954431'],
])('%s is still the file of release 0.1.0', (name, hash) => {
  expect(createHash('sha256').update(bytesOf(name)).digest('hex')).toBe(hash);
});

test('the signatures that release 0.1.0 made still hold', () => {
  const { project } = readProject(bytesOf(SIGNED), SIGNED);
  expect(Object.fromEntries(signatureStatuses(project).map(({ owner, state }) => [owner, state]))).toEqual({
    'Gameplay team': 'signed',
    'Character team': 'signed',
    'UI team': 'signed',
    'Systems team': 'signed',
    'Level team': 'signed',
  });
});

test('a signature of release 0.1.0 still shows which card changed after it', () => {
  const { project } = readProject(bytesOf(SIGNED), SIGNED);
  const edited = applyEdits(project, [{ type: 'change-requirements', changes: [{ id: 'R-90', value: '3' }] }]);
  expect(signatureStatuses(edited).filter(({ state }) => state !== 'signed')).toMatchObject([
    { owner: 'Character team', changed: ['R-90'] },
  ]);
});
