import type { Message } from '../../messages/translator';
import { UserError } from '../../messages/user-error';
import type { Bridge, GrantedPath, IpcResult, Replies, RequestName, Requests } from '../../schemas/bridge';
import type { Folder, Host, StoredProject } from './host-interface';

function unwrap<Value>(outcome: IpcResult<Value, Message>): Value {
  if ('error' in outcome) throw new UserError(outcome.error);
  return outcome.value;
}

export function electronHost(bridge: Bridge<Message>): Host {
  const ask = async <Name extends RequestName>(name: Name, request: Requests[Name]): Promise<Replies[Name]> =>
    unwrap(await bridge.ask(name, request));
  const tell = async <Name extends RequestName>(name: Name, request: Requests[Name]): Promise<void> => {
    await ask(name, request);
  };

  const handles = new WeakMap<StoredProject, string>();
  const stored = ({ handle, name, location }: GrantedPath): StoredProject => {
    const file: StoredProject = {
      name,
      location,
      read: () => ask('readProject', handle),
      write: (text) => tell('writeProject', { handle, text }),
    };
    handles.set(file, handle);
    return file;
  };
  const storedIfAny = (granted: GrantedPath | undefined): StoredProject | undefined => granted && stored(granted);
  const folderOf = (granted: GrantedPath | undefined): Folder | undefined =>
    granted && {
      name: granted.name,
      list: (query) => ask('listFolder', { handle: granted.handle, query }),
      read: (path, range) => ask('readInFolder', { handle: granted.handle, path, range }),
    };
  const grantDropped = async (item: DataTransferItem): Promise<GrantedPath | undefined> => {
    const file = item.getAsFile();
    return file ? unwrap(await bridge.grantDropped(file)) : undefined;
  };

  return {
    projects: {
      pick: async () => storedIfAny(await ask('pickProject', undefined)),
      pickDestination: async (name) => storedIfAny(await ask('pickProjectDestination', name)),
      ofDrop: async (item) => storedIfAny(await grantDropped(item)),
      hold: (file) => tell('holdProject', file && handles.get(file)),
      onChange: (listener) => bridge.listen('projectChanged', listener),
      async onOpen(listener) {
        bridge.listen('openProject', (granted) => listener(stored(granted)));
        const first = await ask('launchProject', undefined);
        if (first) await listener(stored(first));
      },
    },
    pickFiles: (choice) => ask('pickFiles', choice),
    pickFolder: async () => folderOf(await ask('pickFolder', undefined)),
    folderOfDrop: async (item) => folderOf(await grantDropped(item)),
    saveFile: (file) => ask('saveFile', file),
    saveFolder: (_name, files) => ask('saveFolder', files),
    showState(state) {
      document.title = state.title;
      void tell('showState', state);
    },
    setFullScreen: (on) => tell('setFullScreen', on),
    onClose: (mayClose) => bridge.listen('closeRequested', async () => tell('answerClose', await mayClose())),
    newWindow: () => tell('newWindow', undefined),
    ownProgram: () => ask('ownProgram', undefined),
    menus: {
      show: (menus) => void tell('showMenus', menus),
      onCommand: (listener) => bridge.listen('command', listener),
    },
    recent: {
      list: async () => (await ask('recentProjects', undefined)).map(stored),
      async forget(file) {
        const handle = handles.get(file);
        if (handle) await tell('forgetProject', handle);
      },
    },
    recovery: {
      start: (title, entries) => tell('startJournal', { title, entries }),
      extend: (entry) => tell('extendJournal', entry),
      clear: () => tell('clearJournal', undefined),
      left: () => ask('leftJournals', undefined),
      async read(id) {
        const { entries, file } = await ask('readJournal', id);
        return { entries, file: storedIfAny(file) };
      },
      discard: (id) => tell('discardJournal', id),
    },
  };
}
