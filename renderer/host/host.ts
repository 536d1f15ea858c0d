import type { Message } from '../../messages/translator';
import type { Bridge } from '../../schemas/bridge';
import { withdrawingFailures } from '../store/notices';
import { browserHost } from './browser-host';
import { electronHost } from './electron-host';
import type { Host } from './host-interface';

declare global {
  var septetBridge: Bridge<Message> | undefined;
}

const platform = globalThis.septetBridge ? electronHost(globalThis.septetBridge) : browserHost;

export const host: Host = {
  ...platform,
  saveFile: withdrawingFailures(platform.saveFile),
  saveFolder: withdrawingFailures(platform.saveFolder),
};
