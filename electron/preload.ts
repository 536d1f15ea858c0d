import { contextBridge, type IpcRendererEvent, ipcRenderer, webUtils } from 'electron';
import type { Message } from '../messages/translator';
import type { Bridge } from '../schemas/bridge';
import { CHANNELS } from '../schemas/channels';

const bridge: Bridge<Message> = {
  ask: (name, request) => ipcRenderer.invoke(CHANNELS.request, name, request),
  listen(name, listener) {
    const channel = `${CHANNELS.notice}:${name}`;
    // The event would hand the page `ipcRenderer` itself.
    const pass = (_event: IpcRendererEvent, notice: Parameters<typeof listener>[0]): void => listener(notice);
    ipcRenderer.on(channel, pass);
    return () => void ipcRenderer.off(channel, pass);
  },
  grantDropped: (file) => ipcRenderer.invoke(CHANNELS.drop, webUtils.getPathForFile(file)),
};

contextBridge.exposeInMainWorld('septetBridge', bridge);
