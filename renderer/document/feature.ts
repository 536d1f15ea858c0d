import { lazy } from 'react';
import type { Feature } from '../app/features';
import { hasProject } from '../store/project';
import { showPane } from '../store/view';
import { GoneMark } from './gone-mark';

const DocumentPane = lazy(async () => ({ default: (await import('./document-pane')).DocumentPane }));

export const feature: Feature = {
  sidePanes: [{ id: 'document', order: 20, label: 'document.pane', Component: DocumentPane }],
  cardMarks: [{ id: 'passage-gone', order: 40, Component: GoneMark }],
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
