import { lazy } from 'react';
import type { Feature } from '../app/features';
import { isInView } from '../store/view';
import { requestFocus } from '../ui/fields';

const TableView = lazy(async () => ({ default: (await import('./table-view')).TableView }));

export const feature: Feature = {
  views: [{ id: 'table', order: 20, label: 'table.view', Component: TableView }],
  commands: [
    {
      id: 'table.find',
      label: 'table.search',
      keys: ['Mod+F', '/'],
      when: () => isInView('table'),
      perform: () => requestFocus('table-search'),
    },
  ],
};
