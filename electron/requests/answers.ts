import type { Replies, RequestName, Requests } from '../../schemas/bridge';
import type { EditorWindow } from '../editor-window';

/** The main process has one handler for each request that a page can send. */
export type Answers = {
  [Name in RequestName]: (editor: EditorWindow, request: Requests[Name]) => Replies[Name] | Promise<Replies[Name]>;
};
