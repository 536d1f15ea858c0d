import type { Assessment } from '../../core/judge/analysis';
import type { Translator } from '../../messages/translator';
import type { Base } from '../../schemas/base';
import type { Edit } from '../../schemas/edit';
import type { Project } from '../../schemas/project';
import type { Tone } from '../ui/marks';

/** The data that a cell is rendered from. */
export interface Subject {
  readonly project: Project;
  readonly card: Assessment;
  readonly t: Translator;
}

export interface Content {
  readonly text: string;
  /** Where the value comes from, if no person has set it. */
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
  /** Whether one edit may apply to all the selected rows. */
  readonly allowsBulkEdit: boolean;
  edits(project: Project, ids: readonly string[], text: string): Edit | Edit[];
}

export interface ChoiceEditor {
  readonly type: 'choice';
  readonly allowsBulkEdit: true;
  /** `isSingle` is false when the choice applies to several selected cards. */
  choices(subject: Subject, isSingle: boolean): Choice[];
}

export interface Column {
  /** The minimum width in pixels. */
  readonly width: number;
  /** Whether the column takes a share of the spare width. */
  readonly grows?: boolean;
  readonly code?: boolean;
  content(subject: Subject): Content;
  /** A card's sort key, for columns that do not sort alphabetically. */
  rank?(card: Assessment): number;
  readonly editor?: TextEditor | ChoiceEditor;
}
