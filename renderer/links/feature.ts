import type { Feature } from '../app/features';
import { useSelection } from '../store/selection';
import { isInView } from '../store/view';
import { openLinkDialog } from './link-dialog';
import { LinkDragPreview, LinkHandle } from './link-drag';
import { LinksOverlay } from './links-overlay';
import { LinksSection } from './links-section';

export const feature: Feature = {
  cardMarks: [{ id: 'link-handle', order: 90, Component: LinkHandle }],
  cardSections: [{ id: 'links', order: 45, Component: LinksSection }],
  boardOverlays: [{ id: 'links', order: 10, Component: LinksOverlay }],
  banners: [{ id: 'link-drag-preview', order: 90, Component: LinkDragPreview }],
  commands: [
    {
      id: 'card.link',
      label: 'links.add',
      keys: ['L'],
      menu: ['card', 12],
      when: () => isInView('board') && useSelection.getState().cards.size === 1,
      perform: openLinkDialog,
    },
  ],
};
