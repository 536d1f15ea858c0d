import type { Family } from '../../core/unreal/facts';

/** Colours as `#rrggbb`, chosen for a white background. */
export interface ClassColour {
  /** A pale background for dark text. */
  readonly fill: string;
  /** Borders and bars. */
  readonly stroke: string;
  /** Text on `fill` or on white, or a background for white text. */
  readonly text: string;
}

const green = { fill: '#e5f6dc', stroke: '#58a636', text: '#2f6615' };
const slate = { fill: '#e6ecf4', stroke: '#64809f', text: '#344b66' };
const grey = { fill: '#efeff1', stroke: '#8a8a93', text: '#494950' };

/** The board's colours, for use in exports. A class has the colour of its family. */
export const CLASS_COLOURS: Readonly<Record<Family, ClassColour>> = {
  GameMode: { fill: '#ffeddb', stroke: '#e8832a', text: '#94450a' },
  GameState: { fill: '#fdf6cf', stroke: '#cfa50e', text: '#735a02' },
  PlayerState: { fill: '#d9f6ee', stroke: '#1fa88c', text: '#0b6553' },
  PlayerController: { fill: '#e0eeff', stroke: '#3d8be8', text: '#16539e' },
  Pawn: { fill: '#efe9fe', stroke: '#8b62e8', text: '#5527b8' },
  Character: { fill: '#fde7f4', stroke: '#dd5cab', text: '#9a1f69' },
  HUD: slate,
  UserWidget: slate,
  GameInstance: grey,
  SaveGame: grey,
  Actor: green,
  AIController: green,
  DataAsset: grey,
  Backend: grey,
};
