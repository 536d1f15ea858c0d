import type { Replies, RequestName, Requests } from '../../schemas/bridge';
import type { EditorWindow } from '../editor-window';

/** How the main process answers each request of a window's page. */
export type Answers = {
  [Name in RequestName]: (editor: EditorWindow, request: Requests[Name]) => Replies[Name] | Promise<Replies[Name]>;
};
