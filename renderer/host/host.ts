import type { Message } from '../../messages/translator';
import type { Bridge } from '../../schemas/bridge';
import { browserHost } from './browser-host';
import { electronHost } from './electron-host';
import type { Host } from './host-interface';

declare global {
  var septetBridge: Bridge<Message> | undefined;
}

export const host: Host = globalThis.septetBridge ? electronHost(globalThis.septetBridge) : browserHost;
