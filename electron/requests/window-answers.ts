import { EditorWindow } from '../editor-window';
import type { Answers } from './answers';

export const windowAnswers = {
  showState: (editor, state) => editor.showState(state),
  showMenus: (editor, menus) => editor.showMenus(menus),
  setFullScreen: ({ window }, on) => window.setFullScreen(on),
  newWindow: () => void new EditorWindow(),
  answerClose: (editor, mayClose) => editor.answerClose(mayClose),
} satisfies Partial<Answers>;
