import { classInRole, isUnderGameModeBase } from '../../../core/project/roster';
import { isEngineState, matchFlowOf } from '../../../core/unreal/match-states';
import { wrapped } from './columns';
import type { DiagramContext } from './diagram-context';
import { indented, initDirective, styleOf, unquoted } from './mermaid-syntax';

/** Draws the engine's and the game's match states, with each rule card on the transition that it decides. */
export function match(context: DiagramContext): string[] {
  const { project, analysis, limits, t } = context;
  const flow = matchFlowOf(project);
  const states = context.first(flow.states, limits.classes);
  const keys = new Map(states.shown.map((state, index) => [state, `s${index + 1}`]));
  const joining = flow.transitions.filter(({ from, to }) => keys.has(from) && keys.has(to));
  const transitions = context.first(joining, limits.classes * 2).shown.map((transition) => ({
    ...transition,
    cards: transition.requirements.flatMap((id) => analysis.cards.get(id) ?? []),
  }));
  const truncate = context.share(transitions.map(({ cards }) => cards));

  const arrows = transitions.map(({ from, to, calls, cards }) => {
    const call = to === 'Aborted' && calls.length > 0 ? [t('engine.abort')] : calls.slice(-1);
    const lines = [...call, ...context.labels(truncate(cards), 100).map((text) => wrapped(text, 30))];
    return `${keys.get(from)} --> ${keys.get(to)}${lines.length > 0 ? ` : ${unquoted(lines.join('\n'))}` : ''}`;
  });
  const nameIn = (role: 'GameMode' | 'GameState'): string => context.name(classInRole(project, role)?.name ?? role);
  const remarks = [
    isUnderGameModeBase(project)
      ? t('engine.no-match-states')
      : t('engine.match-states', { mode: nameIn('GameMode'), state: nameIn('GameState') }),
    ...(states.more > 0 ? [t('diagrams.more-states', { count: states.more })] : []),
  ];

  return [
    'stateDiagram-v2',
    initDirective({ state: { wrappingWidth: 260 } }, { noteBkgColor: '#ffffff', noteBorderColor: '#d0d5dd' }),
    ...indented([
      `classDef engine ${styleOf('GameState')}`,
      `classDef own ${styleOf('GameMode')},stroke-dasharray:5 3`,
      ...[...keys].flatMap(([state, key]) => [
        `state "${unquoted(context.name(state), ' ')}" as ${key}`,
        `class ${key} ${isEngineState(state) ? 'engine' : 'own'}`,
      ]),
      `[*] --> ${keys.get('EnteringMap')}`,
      ...arrows,
      `${keys.get('LeavingMap')} --> [*]`,
      `note right of ${keys.get('EnteringMap')} : ${unquoted(remarks.join('\n'))}`,
    ]),
  ];
}
