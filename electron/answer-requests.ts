import { type IpcMainInvokeEvent, ipcMain } from 'electron';
import { z } from 'zod';
import { Refusal } from '../messages/refusal';
import type { Message } from '../messages/translator';
import { type Outcome, REQUESTS, type RequestName, type Requests } from '../schemas/bridge';
import { CHANNELS } from '../schemas/channels';
import { isEditorAddress } from './editor-address';
import { EditorWindow } from './editor-window';
import type { Answers } from './requests/answers';
import { fileAnswers } from './requests/file-answers';
import { journalAnswers } from './requests/journal-answers';
import { projectAnswers } from './requests/project-answers';
import { windowAnswers } from './requests/window-answers';

const ANSWERS: Answers = { ...fileAnswers, ...projectAnswers, ...journalAnswers, ...windowAnswers };
const SCHEMAS: { [Name in RequestName]: z.ZodType<Requests[Name]> } = REQUESTS;
const nameSchema = z.object(REQUESTS).keyof();

function answer<Name extends RequestName>(editor: EditorWindow, name: Name, request: unknown): unknown {
  return ANSWERS[name](editor, SCHEMAS[name].parse(request));
}

function senderOf({ sender, senderFrame }: IpcMainInvokeEvent): EditorWindow {
  const editor = [...EditorWindow.all].find(({ window }) => window.webContents === sender);
  if (editor && senderFrame === sender.mainFrame && isEditorAddress(senderFrame.url)) return editor;
  throw new Error('Only the editor may send requests.');
}

function handle(channel: string, reply: (editor: EditorWindow, ...sent: unknown[]) => unknown): void {
  ipcMain.handle(channel, async (event, ...sent): Promise<Outcome<unknown, Message>> => {
    try {
      return { value: await reply(senderOf(event), ...sent) };
    } catch (error) {
      if (error instanceof Refusal) return { error: error.reason };
      throw error;
    }
  });
}

/** Handles every message from a page, after checking its sender and validating it against its schema. */
export function answerRequests(): void {
  handle(CHANNELS.request, (editor, name, request) => answer(editor, nameSchema.parse(name), request));
  handle(CHANNELS.drop, (editor, path) => editor.grants.grantIfAny(z.string().parse(path)));
}
