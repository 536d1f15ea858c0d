import { lazy } from 'react';
import type { Feature } from '../app/feature-interface';
import { isInView } from '../store/view';
import { requestFocus } from '../ui/focus-request';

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
