import { type Archive, damaged } from './archive';

const HISTORY = { none: 255, base: 0, namedFormat: 1, orderedFormat: 2, stringTable: 11 } as const;
const CULTURE_INVARIANT_STRINGS = 32;
/** By the type of a format's argument: two integers, a float, a double, a text and a gender. */
const ARGUMENT_BYTES = [8, 8, 4, 8, undefined, 1];
const TEXT_ARGUMENT = 4;
const MAX_NESTING = 8;

/** Reads an `FText`, and gives its source string. A text from a string table has none. */
export function readTextValue(archive: Archive, depth = 0): string {
  const history = depth < MAX_NESTING ? archive.skip(4).byte() : damaged();
  switch (history) {
    case HISTORY.none:
      return archive.customVersion('editor') >= CULTURE_INVARIANT_STRINGS && archive.boolean() ? archive.string() : '';
    case HISTORY.base:
      archive.string();
      archive.string();
      return archive.string();
    case HISTORY.namedFormat:
    case HISTORY.orderedFormat: {
      const format = readTextValue(archive, depth + 1);
      archive.list(() => {
        if (history === HISTORY.namedFormat) archive.string();
        const type = archive.byte();
        if (type === TEXT_ARGUMENT) readTextValue(archive, depth + 1);
        else archive.skip(ARGUMENT_BYTES[type] ?? damaged());
      });
      return format;
    }
    case HISTORY.stringTable:
      archive.skip(8).string();
      return '';
    default:
      return damaged();
  }
}
