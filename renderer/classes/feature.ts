import { classById, hasTwin } from '../../core/project/classes';
import type { ProjectClass } from '../../schemas/project-class';
import type { Feature } from '../app/features';
import { addClass } from '../board/add-class';
import { currentProject, hasProject } from '../store/project';
import { useSelection } from '../store/selection';
import { AbilitySystemSection, askForAbilitySystem } from './ability-system';
import { FamilySections } from './family-sections';
import { MapsSection } from './maps-section';
import { moveCommands } from './move-commands';
import { RowsSection } from './rows-section';
import { makeSharedParent } from './shared-parent-dialog';

function withSelectedClass<Result>(use: (selected: ProjectClass) => Result): Result | undefined {
  const selected = classById(currentProject(), useSelection.getState().classId);
  return selected && use(selected);
}

export const feature: Feature = {
  classSections: [
    { id: 'rows', order: 2, Component: RowsSection },
    { id: 'ability-system', order: 3, Component: AbilitySystemSection },
    { id: 'family', order: 6, Component: FamilySections },
    { id: 'class-maps', order: 7, Component: MapsSection },
  ],
  commands: [
    ...moveCommands,
    {
      id: 'class.subclass',
      label: 'class.subclass',
      when: () => useSelection.getState().classId !== undefined,
      perform: () => withSelectedClass((parent) => addClass([], parent)),
    },
    {
      id: 'class.share',
      label: 'class.share',
      when: () => withSelectedClass((selected) => hasTwin(currentProject(), selected)) === true,
      perform: () => withSelectedClass(makeSharedParent),
    },
    {
      id: 'class.ability-system',
      label: 'abilities.set-up',
      menu: ['edit', 42],
      when: hasProject,
      perform: askForAbilitySystem,
    },
  ],
};
