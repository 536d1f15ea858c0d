interface At {
  path: string;
}

export const disk = {
  'disk.missing': ({ path }: At) => `There is no file at ${path}.`,
  'disk.folder-missing': ({ path }: At) => `Cannot save ${path}: its folder is not there.`,
  'disk.is-folder': ({ path }: At) => `${path} is a folder, not a file.`,
  'disk.not-a-file': ({ path }: At) => `${path} is not a file that can be read.`,
  'disk.cannot-read': ({ path }: At) => `You do not have permission to read ${path}.`,
  'disk.cannot-write': ({ path }: At) => `Cannot save ${path}: you do not have permission to write there.`,
  'disk.read-only': ({ path }: At) => `Cannot save ${path}: it is read-only. If it is in Perforce, check it out first.`,
  'disk.full': ({ path }: At) => `Cannot save ${path}: the disk is full. The file is as it was.`,
  'disk.busy': ({ path }: At) => `Another program is using ${path}. Close it there and try again.`,
  'disk.too-large': ({ path, megabytes }: At & { megabytes: number }) =>
    `${path} is larger than ${megabytes} MB, the most that Septet reads.`,
  'disk.outside': ({ path }: At) => `${path} is outside the chosen folder.`,
  'disk.failed': ({ path, code }: At & { code: string }) => `The system could not read or write ${path} (${code}).`,
};
