import { spawnSync } from 'node:child_process';
import { type ElectronBinary, lacksLibraries, obtainElectron } from './electron-binary';
import { findChromium, hasDisplay, onPath } from './system-programs';

function hasChineseFont(): boolean {
  return process.platform !== 'linux' || Boolean(spawnSync('fc-list', [':lang=zh']).stdout?.length);
}

function missingPackages(electron: ElectronBinary | undefined): string[] {
  return [
    ...(findChromium() ? [] : ['chromium']),
    ...(hasDisplay() || onPath('Xvfb') ? [] : ['xvfb']),
    ...(hasChineseFont() ? [] : ['fonts-noto-cjk']),
    ...(electron && lacksLibraries(electron) ? ['libgtk-3-0', 'libnss3', 'libgbm1', 'libasound2'] : []),
  ];
}

/** As root on Debian, installs the packages that the end-to-end tests need. Other users are shown the command. */
function installSystemPackages(electron: ElectronBinary | undefined): void {
  const missing = missingPackages(electron).join(' ');
  if (!missing) return;
  const install = `apt-get install -y --no-install-recommends ${missing}`;
  if (!onPath('apt-get')) {
    console.log(`The end-to-end tests need these, by their Debian names: ${missing}`);
  } else if (process.getuid?.() !== 0) {
    console.log(`The end-to-end tests need system packages. Run: sudo ${install}`);
  } else {
    console.log(`Installing ${missing}…`);
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    spawnSync(`apt-get update -qq; ${install} -qq`, { shell: true, env, stdio: ['ignore', 'ignore', 'inherit'] });
  }
}

// This runs as a separate process, so that its downloads overlap with the checks that need no window.
installSystemPackages(obtainElectron());
