import { copyFileSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { basename, join, resolve } from 'node:path';
import { expect, type Locator, type Page } from '@playwright/test';
import { writeProject } from '../../formats/project/write-project';
import type { Language } from '../../schemas/language';
import type { Project } from '../../schemas/project';

export interface AppOptions {
  readonly language: Language;
  readonly theme: 'light' | 'dark';
  readonly size: { readonly width: number; readonly height: number };
}

/** What the user does to bring up a file dialog. */
export type Gesture = () => Promise<unknown>;

/** The editor in Electron or a browser. Only the system's file dialogs are stubbed. */
export interface HostedApp {
  readonly page: Page;
  /** Answers the dialog that `gesture` opens with these files, or with this folder. */
  pick(paths: string | readonly string[], gesture: Gesture): Promise<void>;
  /** Answers the dialog that `gesture` opens, waits until the file is there, and gives its path. */
  save(gesture: Gesture): Promise<string>;
  /** Like `save`, for an export of many files. Gives the folder that holds them. */
  saveFolder(gesture: Gesture): Promise<string>;
  /** Saves the project with the keyboard, and gives its file. */
  saveProject(): Promise<string>;
  close(): Promise<void>;
}

export const LOCALES = { en: 'en-US', zh: 'zh-CN' } as const;

/** The user actions that work in both Electron and the browser. */
export interface Actions {
  /** Opens a project, or a copy of a project file, with the Open command. Gives the path of what was opened. */
  open(project: Project | string): Promise<string>;
  /** Drags with the mouse. `inTheAir` runs over the target, before the drop. */
  drag(from: Locator, to: Locator, inTheAir?: () => Promise<unknown>): Promise<void>;
  /** Drops files on the window, as from a file manager. */
  drop(...paths: string[]): Promise<void>;
  /** Lists the serious and critical violations that axe finds in the page. */
  accessibilityViolations(): Promise<string[]>;
}

const AXE = createRequire(import.meta.url).resolve('axe-core/axe.min.js');

/** Waits until the editor has drawn itself. */
export async function actionsOf({ page, pick }: HostedApp, folder: string): Promise<Actions> {
  await page.locator('main').first().waitFor({ timeout: 90_000 });
  return {
    async open(project) {
      const name = typeof project === 'string' ? basename(project) : 'project.septet.json';
      const path = join(mkdtempSync(join(folder, 'opened-')), name);
      if (typeof project === 'string') copyFileSync(project, path);
      else writeFileSync(path, writeProject(project));
      await pick(path, () => page.keyboard.press('ControlOrMeta+o'));
      await expect.poll(() => page.title(), { message: 'the project opens' }).toContain(name);
      return path;
    },
    async drag(from, to, inTheAir) {
      await from.hover();
      await page.mouse.down();
      const box = await to.boundingBox();
      if (!box) throw new Error('The target of the drag is not on screen.');
      await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2, { steps: 5 });
      await inTheAir?.();
      await page.mouse.up();
    },
    async drop(...paths) {
      const session = await page.context().newCDPSession(page);
      const data = { items: [], files: paths.map((path) => resolve(path)), dragOperationsMask: 1 };
      for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
        await session.send('Input.dispatchDragEvent', { type, x: 400, y: 300, data });
      }
      await session.detach();
    },
    async accessibilityViolations() {
      await page.evaluate(readFileSync(AXE, 'utf8'));
      const { violations } = await page.evaluate<import('axe-core').AxeResults>(
        // A colour that is still fading in has too little contrast.
        `Promise.allSettled(document.getAnimations()
          .filter((one) => one.effect.getComputedTiming().endTime < Infinity).map((one) => one.finished))
          .then(() => axe.run({ resultTypes: ['violations'] }))`,
      );
      return violations
        .filter(({ impact }) => impact === 'serious' || impact === 'critical')
        .flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`));
    },
  };
}
