import { lazy } from 'react';
import type { Feature } from '../app/features';
import { hasProject } from '../store/project';
import { showPane } from '../store/view';

const DocumentPane = lazy(async () => ({ default: (await import('./document-pane')).DocumentPane }));

export const feature: Feature = {
  sidePanes: [{ id: 'document', order: 20, label: 'document.pane', Component: DocumentPane }],
  commands: [
    {
      id: 'document.show',
      label: 'document.show',
      menu: ['view', 25],
      when: hasProject,
      perform: () => showPane('document'),
    },
  ],
};
