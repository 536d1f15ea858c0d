import { applyEdits } from '../core/edits/apply-edits';
import { proposeClasses } from '../core/propose/classes';
import { gameEdits, proposeGame } from '../core/propose/game';
import { singularOf } from '../core/propose/terms';
import { termsOfClass } from '../core/rules/subjects';
import { foldCase } from '../core/text';
import type { Base } from '../schemas/base';
import type { DocumentLabels, LabelledDocument } from './labelled-documents';
import { share } from './measure';

/** How the game and the classes that are proposed for a real document compare with its labels. */
export interface ClassResults {
  readonly document: string;
  readonly needed: readonly { name: string; isProposed: boolean }[];
  readonly proposed: readonly { name: string; isJunk: boolean }[];
  /** Absent where the document does not say. */
  readonly isNetworkRight?: boolean;
  readonly isNameRight?: boolean;
}

const ROLE = /\s*(?:component|system|manager|widget|screen|menu|ability|ui|系统|界面|组件)$/;
const plain = (name: string): string =>
  foldCase(singularOf(name))
    .replace(ROLE, '')
    .replace(/[^\p{L}\p{N}]/gu, '');
/** A labeller names these for what they serve, so they match by their base alone. */
const MATCHED_BY_BASE = ['AIController', 'DataTable', 'SaveGame'];

/** The labelled classes that a class with this base, known by these terms, stands for. */
export function labelsMatching(
  { classes }: DocumentLabels,
  base: Base,
  terms: readonly string[],
): DocumentLabels['classes'] {
  const known = new Set(terms.map(plain));
  return classes.filter((label) =>
    MATCHED_BY_BASE.includes(base)
      ? label.base === base
      : (label.base === 'UserWidget') === (base === 'UserWidget') && label.names.some((one) => known.has(plain(one))),
  );
}

export function classResultsOf({ name, project, labels }: LabelledDocument): ClassResults {
  const game = proposeGame(project);
  const proposals = proposeClasses(applyEdits(project, gameEdits(project, game))).map((each) => {
    const { base } = each.class;
    const matches = labelsMatching(labels, base, [each.term, ...termsOfClass(project.name, each.class)]);
    return { name: `${each.class.name} (${each.term}, ${each.cards.length})`, base, matches };
  });
  const hasAi = labels.classes.some(({ base, must }) => must && base === 'Character');
  const { online, name: title } = labels.game;
  return {
    document: name,
    needed: labels.classes
      .filter(({ must }) => must)
      .map((label) => ({
        name: label.names[0] ?? '',
        isProposed: proposals.some(({ matches }) => matches.includes(label)),
      })),
    proposed: proposals.map((each) => ({
      name: each.name,
      isJunk: each.matches.length === 0 && !(each.base === 'AIController' && hasAi),
    })),
    isNetworkRight: online === null ? undefined : online === (game.net?.value !== 'standalone'),
    isNameRight: title === null ? undefined : plain(title) === plain(game.name?.value ?? ''),
  };
}

export function classSummary(results: readonly ClassResults[]): string {
  const shareTrue = (answers: readonly (boolean | undefined)[]): string =>
    share(
      answers.filter((each) => each !== undefined),
      Boolean,
    );
  return [
    `needed classes proposed ${shareTrue(results.flatMap(({ needed }) => needed.map(({ isProposed }) => isProposed)))}`,
    `proposals that are junk ${shareTrue(results.flatMap(({ proposed }) => proposed.map(({ isJunk }) => isJunk)))}`,
    `online or not, rightly ${shareTrue(results.map(({ isNetworkRight }) => isNetworkRight))}`,
    `game named rightly ${shareTrue(results.map(({ isNameRight }) => isNameRight))}`,
  ].join('\n');
}

export function classMistakes({ document, needed, proposed, isNetworkRight, isNameRight }: ClassResults): string[] {
  return [
    `missed ${needed.flatMap(({ name, isProposed }) => (isProposed ? [] : name)).join(', ')}`,
    `junk ${proposed.flatMap(({ name, isJunk }) => (isJunk ? name : [])).join(', ')}`,
    ...(isNetworkRight === false ? ['wrong network'] : []),
    ...(isNameRight === false ? ['wrong name'] : []),
  ].map((line) => `${document}: ${line}`);
}
