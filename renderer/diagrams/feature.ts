import { lazy } from 'react';
import type { Feature } from '../app/features';

const DiagramsView = lazy(async () => ({ default: (await import('./diagrams-view')).DiagramsView }));

export const feature: Feature = {
  views: [{ id: 'diagrams', order: 40, label: 'diagrams.view', Component: DiagramsView }],
};
