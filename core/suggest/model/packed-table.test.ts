import fc from 'fast-check';
import { expect, test } from 'vitest';
import { HASH_COUNT } from '../text/hash';
import { PackedTable } from './packed-table';

test('a table gives the row of each hash that was packed, and of no other', () => {
  const hashes = fc.uniqueArray(fc.oneof(fc.nat(HASH_COUNT - 1), fc.nat(40_000)), { maxLength: 100 });
  fc.assert(
    fc.property(hashes, hashes, (packed, others) => {
      const rows = new Map(packed.map((hash, at) => [hash, [at, -1]]));
      const table = new PackedTable(PackedTable.pack(rows));
      const asked = [...others, ...packed];
      expect(asked.map((hash) => table.get(hash))).toEqual(asked.map((hash) => rows.get(hash)));
    }),
    { seed: 1 },
  );
});
