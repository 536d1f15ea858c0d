import { defineConfig, type Project } from '@playwright/test';
import { findChromium } from './scripts/setup/system-programs';

/** A test tagged `@desktop`, `@browser` or `@both` runs where its tag says. The rest run in this host. */
const usualHost = process.env.SEPTET_TEST_HOST ?? 'electron';
/** Tests tagged `@slow` take minutes, and run only when asked for. */
const left = process.env.SEPTET_TEST_SLOW ? [] : [/@slow/];

function project(name: string, own: RegExp, other: RegExp): Project {
  return name === usualHost ? { name, grepInvert: [other, ...left] } : { name, grep: [own, /@both/], grepInvert: left };
}

export default defineConfig({
  testDir: 'tests',
  testMatch: '**/*.spec.ts',
  globalSetup: './tests/drivers/global-setup.ts',
  forbidOnly: Boolean(process.env.CI),
  workers: process.env.CI ? 2 : 1,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  use: { launchOptions: { executablePath: findChromium(), args: ['--disable-gpu', '--disable-quic'] } },
  projects: [project('electron', /@desktop/, /@browser/), project('chromium', /@browser/, /@desktop/)],
});
