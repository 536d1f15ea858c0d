import type { Scenario } from '../../core/simulate/scenarios';
import type { Language } from '../../schemas/language';
import type { DecisionKind } from '../../schemas/review';
import type { THEMES } from '../store/preferences';

/** Every command is declared and run by one of these ids, so a mistyped id is a type error. */
export type CommandId =
  | `assistant.${'ask' | 'ask-problems' | 'ask-selection' | 'connect'}`
  | `board.${'fit' | 'fold-all' | 'minimap' | 'tidy' | 'unfold-all' | 'zoom-in' | 'zoom-out'}`
  | `card.${'delete' | 'edit' | 'find' | 'link' | 'new' | 'select-all' | 'select-none' | 'split' | 'walk'}`
  | `card.${`place-${number}` | 'place-search' | 'place-suggested' | 'place-sure' | 'set-aside' | 'unplace'}`
  | `card.move-${'down' | 'up'}`
  | `class.${'ability-system' | 'share' | 'subclass'}`
  | `card.${'detach' | 'make-details' | 'make-convention'}`
  | `class.${'add' | 'close' | 'fold' | 'from-cards' | 'open' | 'remove' | 'unpin'}`
  | `code.${'check' | 'rescan' | 'skeleton' | 'start'}`
  | `compare.${'file' | 'stop'}`
  | 'conventions.open'
  | 'document.show'
  | `edit.${'redo' | 'undo'}`
  | `example.${string}`
  | `export.${'everything' | 'open' | 'sign'}`
  | `file.${'close' | 'merge' | 'new' | 'new-window' | 'open' | 'recent' | 'save' | 'save-as'}`
  | `graph.${'accept' | 'accept-all' | 'add-card' | 'inspect' | 'link' | 'move-card' | 'new-feature' | 'remove'}`
  | `graph.${'copy' | 'follow' | 'next' | 'play' | 'previous' | 'select-none' | 'tidy'}`
  | 'implied.offer'
  | 'import.document'
  | `language.${Language}`
  | `map.${'add' | 'remove'}`
  | 'merge.settle'
  | 'palette.open'
  | `review.${'compare' | 'end' | 'next' | 'pause' | 'previous' | 'resume'}`
  | `review.${Exclude<DecisionKind, 'move'> | `move-${number}` | 'agree-rest' | 'answer'}`
  | `review.${'bring-back' | 'move-search' | 'send'}`
  | 'rules.open'
  | `simulate.${Scenario | 'select-none'}`
  | 'table.find'
  | `theme.${(typeof THEMES)[number]}`
  | `view.${string}`
  | 'walkthrough.open';
