import type { disk as english } from '../en/disk';
import type { Translation } from '../translation';

export const disk: Translation<typeof english> = {
  'disk.missing': ({ path }) => `找不到文件 ${path}。`,
  'disk.folder-missing': ({ path }) => `无法保存 ${path}：所在的文件夹不存在。`,
  'disk.is-folder': ({ path }) => `${path} 是文件夹，不是文件。`,
  'disk.not-a-file': ({ path }) => `${path} 不是可以读取的文件。`,
  'disk.cannot-read': ({ path }) => `没有读取 ${path} 的权限。`,
  'disk.cannot-write': ({ path }) => `无法保存 ${path}：没有写入权限。`,
  'disk.read-only': ({ path }) => `无法保存 ${path}：文件是只读的。如果它在 Perforce 里，请先签出。`,
  'disk.full': ({ path }) => `无法保存 ${path}：磁盘已满。原文件没有改动。`,
  'disk.busy': ({ path }) => `${path} 正被其他程序占用，请关闭后重试。`,
  'disk.too-large': ({ path, megabytes }) => `${path} 超过了 Septet 能读取的上限（${megabytes} MB）。`,
  'disk.outside': ({ path }) => `${path} 不在所选的文件夹内。`,
  'disk.failed': ({ path, code }) => `系统无法读写 ${path}（${code}）。`,
};
