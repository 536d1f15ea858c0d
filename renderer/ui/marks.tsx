import { clsx } from 'clsx';
import { Check, CircleHelp, CircleX, Info, type LucideIcon, TriangleAlert } from 'lucide-react';
import { type CSSProperties, memo, type ReactNode } from 'react';
import type { Verdict } from '../../core/analysis/verdict';
import { FACTS, type Family } from '../../core/unreal/facts';
import type { Base } from '../../schemas/base';
import type { Kind } from '../../schemas/needs';
import { useT } from '../store/preferences';
import styles from './marks.module.css';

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

export type Tone = Verdict['tone'];

const ICONS: Readonly<Record<Tone, LucideIcon>> = {
  best: Check,
  fine: Check,
  error: CircleX,
  warning: TriangleAlert,
  info: Info,
  unknown: CircleHelp,
};

/** Returns the CSS class that sets `--tone` and `--tone-soft`. */
export const toneClass = (tone: Tone): string | undefined => styles[tone];

/** Shows a severity or verdict by shape and colour. Pass an empty `label` if the text beside it says the same. */
export const ToneIcon = memo(function ToneIcon({ tone, label }: { tone: Tone; label?: string }): ReactNode {
  const t = useT();
  const Icon = ICONS[tone];
  return (
    <Icon
      className={clsx(styles.icon, toneClass(tone))}
      {...(label !== '' && { role: 'img', 'aria-label': label ?? t(`tone.${tone}`) })}
    />
  );
});

const KIND_SIGNS: Readonly<Record<Kind, string>> = {
  rule: '§',
  data: '◆',
  input: '▷',
  action: 'ƒ',
  event: '⚡',
  display: '▭',
};

/** What kind of card it is. It is a character and not a drawing, since a board's hundred drawings would slow every frame. */
export function KindIcon({ kind }: { kind: Kind | undefined }): ReactNode {
  const t = useT();
  if (!kind) return <i aria-hidden data-sign="·" className={styles.kind} />;
  const label = t(`need.kind.${kind}`);
  return <i role="img" aria-label={label} title={label} data-sign={KIND_SIGNS[kind]} className={styles.kind} />;
}

interface ChipProps {
  /** Gives the chip the colour of this class. */
  readonly base?: Base;
  /** A dashed outline marks a guess. */
  readonly dashed?: boolean;
  readonly title?: string;
  readonly children: ReactNode;
}

export function Chip({ base, dashed, title, children }: ChipProps): ReactNode {
  return (
    <span
      className={clsx(styles.chip, dashed && styles.dashed)}
      style={base ? hueOf(base) : { '--hue': 'var(--muted)' }}
      title={title}
    >
      {children}
    </span>
  );
}

/** Shows text in the colour of a class. The text defaults to the parent class's name. */
export function ClassName({ base, children = base }: { base: Base; children?: ReactNode }): ReactNode {
  return (
    <span className={styles.name} style={hueOf(base)}>
      {children}
    </span>
  );
}
