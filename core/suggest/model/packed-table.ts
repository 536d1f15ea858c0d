import { HASH_COUNT } from '../text/hash';

/** A table has fewer rows than buckets, so a search that starts at its bucket ends a row or two later. */
const BUCKETS = 2 ** 16;
const HASHES_PER_BUCKET = HASH_COUNT / BUCKETS;

/**
 * Lists of bytes by hash, searched in place so that loading the model builds no Map. The layout is the number
 * of rows, then each row's hash in ascending order, then where each row ends, then the rows.
 */
export class PackedTable {
  private readonly hashes: Uint32Array;
  private readonly ends: Uint32Array;
  /** The row at which each bucket of hashes starts. It is -1 until the bucket is first searched. */
  private readonly firstRows = new Int32Array(BUCKETS).fill(-1);
  private readonly unpacked = new Map<number, readonly number[]>();
  readonly bytes: Int8Array;

  constructor(base64: string) {
    const text = atob(base64);
    const all = new Uint8Array(text.length);
    for (let index = 0; index < all.length; index++) all[index] = text.charCodeAt(index);
    const rows = new DataView(all.buffer).getUint32(0, true);
    this.hashes = new Uint32Array(all.buffer, 4, rows);
    this.ends = new Uint32Array(all.buffer, 4 + 4 * rows, rows);
    this.bytes = new Int8Array(all.buffer, 4 + 8 * rows);
  }

  static pack(table: ReadonlyMap<number, readonly number[]>): string {
    const rows = [...table].sort(([one], [other]) => one - other);
    let end = 0;
    const ends = rows.map(([, row]) => {
      end += row.length;
      return end;
    });
    const head = new Uint8Array(Uint32Array.from([rows.length, ...rows.map(([hash]) => hash), ...ends]).buffer);
    const all = [...head, ...rows.flatMap(([, row]) => row)];
    return btoa(all.map((byte) => String.fromCharCode(byte & 0xff)).join(''));
  }

  get size(): number {
    return this.hashes.length;
  }

  /** The number of the row with this hash, or -1. */
  find(hash: number): number {
    const { hashes, firstRows } = this;
    const bucket = (hash / HASHES_PER_BUCKET) | 0;
    if (firstRows[bucket] === -1) firstRows[bucket] = this.firstRowFrom(bucket * HASHES_PER_BUCKET);
    let row = firstRows[bucket] ?? 0;
    while (row < hashes.length - 1 && (hashes[row] ?? 0) < hash) row++;
    return hashes[row] === hash ? row : -1;
  }

  private firstRowFrom(hash: number): number {
    let low = 0;
    let high = this.hashes.length - 1;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((this.hashes[middle] ?? 0) < hash) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  start(row: number): number {
    return row === 0 ? 0 : this.end(row - 1);
  }

  end(row: number): number {
    return this.ends[row] ?? 0;
  }

  get(hash: number): readonly number[] | undefined {
    const row = this.find(hash);
    if (row < 0) return undefined;
    if (!this.unpacked.has(row)) this.unpacked.set(row, [...this.bytes.subarray(this.start(row), this.end(row))]);
    return this.unpacked.get(row);
  }
}
