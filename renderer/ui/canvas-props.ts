import type { ReactFlowProps } from '@xyflow/react';

/** Turns off React Flow's selection, focus and keys. Septet handles those itself, because all its views share them. */
export const NO_BUILT_IN_CONTROLS = {
  elementsSelectable: false,
  nodesFocusable: false,
  edgesFocusable: false,
  disableKeyboardA11y: true,
  deleteKeyCode: null,
  selectionKeyCode: null,
  multiSelectionKeyCode: null,
  panActivationKeyCode: null,
} as const satisfies ReactFlowProps;
