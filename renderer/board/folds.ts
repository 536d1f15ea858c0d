import { create } from 'zustand';
import { toggled } from '../../core/collections';
import { onOpening } from '../store/project';

/** What the user has folded and opened on the board. It belongs to the window, and is not saved in the project. */
interface Folds {
  /** By class id, whether the user unfolded or folded it. */
  readonly classes: ReadonlyMap<string, boolean>;
  readonly folders: ReadonlySet<string>;
  readonly showsAllMaps: boolean;
  /** The class whose page stands in place of the board. */
  readonly opened?: string;
}

const AT_REST: Folds = { classes: new Map(), folders: new Set(), showsAllMaps: false };

export const useFolds = create<Folds>(() => AT_REST);

export const setUnfolded = (id: string, isUnfolded: boolean): void =>
  useFolds.setState(({ classes }) => ({ classes: new Map(classes).set(id, isUnfolded) }));

export const toggleFolder = (name: string): void =>
  useFolds.setState(({ folders }) => ({ folders: toggled(folders, name) }));

export const openClass = (opened: string | undefined): void => useFolds.setState({ opened });

onOpening(() => useFolds.setState(AT_REST, true));
