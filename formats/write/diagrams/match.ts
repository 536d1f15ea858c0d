import { classById } from '../../../core/project/classes';
import { gameModesOnMaps, ownMatchFlow } from '../../../core/project/maps';
import { classInRole, gameModeOf, isUnderGameModeBase } from '../../../core/project/roster';
import { FACTS, isGameMode } from '../../../core/unreal/facts';
import { isEngineState, matchFlowOf, usesMatchStates } from '../../../core/unreal/match-states';
import type { ProjectClass } from '../../../schemas/project-class';
import { wrapped } from './columns';
import type { DiagramContext } from './diagram-context';
import { indented, initDirective, styleOf, unquoted } from './mermaid-syntax';

/**
 * Draws the engine's and the game's match states, with each rule card on the transition that it decides. Each GameMode
 * that has a flow gets a diagram of its own, in a frame if there are several.
 */
export function match(context: DiagramContext): string[] {
  const { shown, more } = context.first(modesToDraw(context), Math.ceil(context.limits.classes / 8));
  const framed = (mode: ProjectClass | undefined, index: number): string[] => [
    `state "${unquoted(context.name(mode?.name ?? 'GameMode'), ' ')}" as m${index + 1} {`,
    ...indented(flowLines(context, mode, `m${index + 1}s`, shown.length)),
    '}',
  ];
  return [
    'stateDiagram-v2',
    initDirective({ state: { wrappingWidth: 260 } }, { noteBkgColor: '#ffffff', noteBorderColor: '#d0d5dd' }),
    ...indented([
      `classDef engine ${styleOf('GameState')}`,
      `classDef own ${styleOf('GameMode')},stroke-dasharray:5 3`,
      ...(shown.length > 1 ? shown.flatMap(framed) : flowLines(context, shown[0], 's', 1)),
      ...(more > 0 ? [`state "${unquoted(context.t('diagrams.more', { count: more }), ' ')}" as more`] : []),
    ]),
  ];
}

/** The GameMode that was asked for, else those that have a flow, else the main one. */
function modesToDraw({ project, classId }: DiagramContext): (ProjectClass | undefined)[] {
  const asked = classById(project, classId);
  if (asked && isGameMode(FACTS[asked.base])) return [asked];
  const withFlow = gameModesOnMaps(project).filter((mode) => usesMatchStates(ownMatchFlow(project, mode)));
  return withFlow.length > 0 ? withFlow : [gameModeOf(project)];
}

/** The lines of one flow, which shares the diagram's limits equally with the others. */
function flowLines(context: DiagramContext, mode: ProjectClass | undefined, prefix: string, flows: number): string[] {
  const { project, analysis, limits, t } = context;
  const flow = matchFlowOf({ matchFlow: ownMatchFlow(project, mode), requirements: project.requirements });
  const most = Math.floor(limits.classes / flows);
  const states = context.first(flow.states, most);
  const keys = new Map(states.shown.map((state, index) => [state, `${prefix}${index + 1}`]));
  const joining = flow.transitions.filter(({ from, to }) => keys.has(from) && keys.has(to));
  const transitions = context.first(joining, most * 2).shown.map((transition) => ({
    ...transition,
    cards: transition.requirements.flatMap((id) => analysis.cards.get(id) ?? []),
  }));
  const truncate = context.share(transitions.map(({ cards }) => cards));

  const arrows = transitions.map(({ from, to, calls, cards }) => {
    const call = to === 'Aborted' && calls.length > 0 ? [t('engine.abort')] : calls.slice(-1);
    const lines = [...call, ...context.labels(truncate(cards), 100).map((text) => wrapped(text, 30))];
    return `${keys.get(from)} --> ${keys.get(to)}${lines.length > 0 ? ` : ${unquoted(lines.join('\n'))}` : ''}`;
  });
  const nameIn = (role: 'GameMode' | 'GameState'): string =>
    context.name(classInRole(project, role, mode)?.name ?? role);
  const remarks = [
    isUnderGameModeBase(project, mode)
      ? t('engine.no-match-states')
      : t('engine.match-states', { mode: nameIn('GameMode'), state: nameIn('GameState') }),
    ...(states.more > 0 ? [t('diagrams.more-states', { count: states.more })] : []),
  ];

  return [
    ...[...keys].flatMap(([state, key]) => [
      `state "${unquoted(context.name(state), ' ')}" as ${key}`,
      `class ${key} ${isEngineState(state) ? 'engine' : 'own'}`,
    ]),
    `[*] --> ${keys.get('EnteringMap')}`,
    ...arrows,
    `${keys.get('LeavingMap')} --> [*]`,
    `note right of ${keys.get('EnteringMap')} : ${unquoted(remarks.join('\n'))}`,
  ];
}
