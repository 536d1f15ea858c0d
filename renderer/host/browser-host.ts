import { Refusal } from '../../messages/refusal';
import { message } from '../../messages/translator';
import { matchesQuery } from '../../schemas/file-query';
import { chooseFiles, download, namedBytesOf } from './browser-files';
import { browserProjects } from './browser-projects';
import type { Folder, Host } from './host-interface';

async function pickFolder(): Promise<Folder | undefined> {
  const chosen = await chooseFiles({ webkitdirectory: true });
  const name = chosen[0]?.webkitRelativePath.split('/')[0];
  if (name === undefined) return undefined;
  const files = new Map(chosen.map((file) => [file.webkitRelativePath.slice(name.length + 1), file]));
  return {
    name,
    list: async (query) => ({
      files: [...files.keys()].filter((path) => matchesQuery(path, query)).sort(),
      passed: [],
    }),
    async read(path) {
      const file = files.get(path);
      if (!file) throw new Refusal(message('disk.missing', { path }));
      return (await namedBytesOf(file)).bytes;
    },
  };
}

function askBeforeLeaving(event: BeforeUnloadEvent): void {
  event.preventDefault();
}

export const browserHost: Host = {
  projects: browserProjects,
  async pickFiles({ extensions, multiple = false }) {
    const accept = extensions.map((extension) => `.${extension}`).join(',');
    return Promise.all((await chooseFiles({ accept, multiple })).map(namedBytesOf));
  },
  pickFolder,
  saveFile: async (file) => download(file),
  async saveFolder(name, files) {
    const { strToU8, zipSync } = await import('fflate');
    const entries = files.map(({ name, contents }) => [
      name,
      typeof contents === 'string' ? strToU8(contents) : contents,
    ]);
    return download({ name: `${name}.zip`, contents: zipSync(Object.fromEntries(entries)) });
  },
  showState({ title, unsaved }) {
    document.title = title;
    if (unsaved) window.addEventListener('beforeunload', askBeforeLeaving);
    else window.removeEventListener('beforeunload', askBeforeLeaving);
  },
  async setFullScreen(on) {
    if (on) await document.documentElement.requestFullscreen();
    else if (document.fullscreenElement) await document.exitFullscreen();
  },
};
