import type { zh as catalogue } from '../messages/zh';

let loaded: typeof catalogue | undefined;

/** The build puts this in the place of the Chinese messages, and those in `zh.js`, which an English run never loads. */
export const zh = new Proxy(
  {},
  {
    get(_, id: keyof typeof catalogue) {
      loaded ??= require('./zh.js').zh;
      return loaded?.[id];
    },
  },
);
