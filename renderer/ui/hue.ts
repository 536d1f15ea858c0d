import type { CSSProperties } from 'react';
import { FACTS, type Family } from '../../core/framework/facts';
import type { Base } from '../../schemas/base';

declare module 'react' {
  interface CSSProperties {
    [variable: `--${string}`]: string | number | undefined;
  }
}

const HUES: Readonly<Record<Family, string>> = {
  GameMode: 'mode',
  GameState: 'state',
  PlayerState: 'record',
  PlayerController: 'controller',
  Pawn: 'pawn',
  Character: 'character',
  HUD: 'screen',
  UserWidget: 'screen',
  GameInstance: 'lasting',
  SaveGame: 'lasting',
  DataAsset: 'lasting',
  Backend: 'lasting',
  Actor: 'world',
  AIController: 'world',
};

export const colourOf = (base: Base): string => `var(--hue-${HUES[FACTS[base].family]})`;

/** Returns a style that sets `--hue` to the colour of a class. */
export const hueOf = (base: Base): CSSProperties => ({ '--hue': colourOf(base) });
