import type { Page } from '@playwright/test';
import type { Language } from '../../schemas/language';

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
