import { existsSync } from 'node:fs';
import { onPath } from './on-path';

const PROGRAMS = ['chromium', 'google-chrome', 'chromium-browser', 'microsoft-edge'];
const INSTALLED = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe',
];

export function findChromium(): string | undefined {
  return process.env.CHROMIUM_PATH ?? PROGRAMS.map(onPath).find(Boolean) ?? INSTALLED.find(existsSync);
}
