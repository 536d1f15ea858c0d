import { numberedApart } from '../../core/text/numbered-apart';

const LONGEST = 60;
/** Windows keeps these for devices, whatever follows the dot. */
const DEVICE = /^(?:con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i;

/** A user's words as the stem of a file's name that every system accepts. */
export function fileStem(words: string): string {
  const plain = words.replace(/[\p{Cc}\p{Cs}\s<>:"/\\|?*]+/gu, ' ');
  const short = [...plain].slice(0, LONGEST).join('');
  return short.replace(/^[. ]+|[. ]+$/g, '').replace(DEVICE, '$&_') || 'untitled';
}

/** Gives, call by call, stems that differ even on a system that ignores case. */
export function distinctStems(): (words: string) => string {
  const taken = new Set<string>();
  return (words) => {
    const stem = numberedApart(fileStem(words), (each) => taken.has(each.toLowerCase()), ' ');
    taken.add(stem.toLowerCase());
    return stem;
  };
}
