import type { Feature } from '../app/features';
import { CardComments, ClassComments } from './comments-section';

export const feature: Feature = {
  cardSections: [{ id: 'comments', order: 16, Component: CardComments }],
  classSections: [{ id: 'comments', order: 1, Component: ClassComments }],
};
