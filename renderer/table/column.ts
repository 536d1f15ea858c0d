import type { Edit } from '../../core/edits/edit';
import type { Assessment } from '../../core/judge/analysis';
import type { Translator } from '../../messages/translator';
import type { Base } from '../../schemas/base';
import type { Project } from '../../schemas/project';
import type { Tone } from '../ui/marks';

/** What a cell is drawn from. */
export interface Subject {
  readonly project: Project;
  readonly card: Assessment;
  readonly t: Translator;
}

export interface Content {
  readonly text: string;
  /** Nobody has set it. */
  readonly unset?: 'guess' | 'proposed' | 'inherited';
  readonly base?: Base;
  readonly tone?: Tone;
}

export interface Choice {
  readonly label: string;
  readonly base?: Base;
  readonly verdict?: { readonly tone: Tone; readonly text: string };
  readonly checked: boolean;
  edits(project: Project, ids: readonly string[]): Edit | Edit[];
}

export interface TextEditor {
  readonly type: 'text';
  /** It makes sense for many rows at once. */
  readonly many: boolean;
  edits(project: Project, ids: readonly string[], text: string): Edit | Edit[];
}

export interface ChoiceEditor {
  readonly type: 'choice';
  readonly many: true;
  /** `alone` is false when the choice is for several cards, of which the subject is only one. */
  choices(subject: Subject, alone: boolean): Choice[];
}

export interface Column {
  /** The least, in pixels. */
  readonly width: number;
  /** It takes a share of any room that is left. */
  readonly grows?: boolean;
  readonly code?: boolean;
  content(subject: Subject): Content;
  /** Its place in a sorted list, where that is not the alphabet's. */
  rank?(card: Assessment): number;
  readonly editor?: TextEditor | ChoiceEditor;
}
