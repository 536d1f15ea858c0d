import { uniqueName } from '../../core/text';

const MAX_STEM_LENGTH = 60;
/** Windows reserves these names for devices, whatever the extension. */
const DEVICE = /^(?:con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i;

/** Turns a user's text into a file name, without extension, that every system accepts. */
export function fileStem(text: string): string {
  const plain = text.replace(/[\p{Cc}\p{Cs}\s<>:"/\\|?*]+/gu, ' ');
  const short = [...plain].slice(0, MAX_STEM_LENGTH).join('');
  return short.replace(/^[. ]+|[. ]+$/g, '').replace(DEVICE, '$&_') || 'untitled';
}

/** Returns a function whose results never collide, even on a case-insensitive file system. */
export function distinctStems(): (text: string) => string {
  const taken = new Set<string>();
  return (text) => {
    const stem = uniqueName(fileStem(text), (each) => taken.has(each.toLowerCase()), ' ');
    taken.add(stem.toLowerCase());
    return stem;
  };
}
