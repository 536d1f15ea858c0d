import { lazy } from 'react';
import type { Feature } from '../app/features';
import { hasProject } from '../store/project';

const MemberSection = lazy(async () => ({ default: (await import('./member-section')).MemberSection }));
const ClassPageSection = lazy(async () => ({ default: (await import('./class-page-section')).ClassPageSection }));

export const feature: Feature = {
  cardSections: [{ id: 'member', order: 70, Component: MemberSection }],
  classSections: [{ id: 'class-page', order: 80, Component: ClassPageSection }],
  commands: [
    {
      id: 'export.open',
      label: 'export.open',
      keys: ['Mod+E'],
      menu: ['file', 50],
      when: hasProject,
      perform: async () => (await import('./export-dialog')).openExport(),
    },
    {
      id: 'export.everything',
      label: 'export.everything',
      menu: ['file', 51],
      when: hasProject,
      perform: async () => (await import('./export-dialog')).openExport({ subject: 'all' }),
    },
    {
      id: 'export.sign',
      label: 'export.sign.open',
      menu: ['file', 52],
      when: hasProject,
      perform: async () => (await import('./signatures-dialog')).openSignatures(),
    },
  ],
};
