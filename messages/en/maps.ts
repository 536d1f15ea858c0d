export const maps = {
  'maps.chosen': 'Map shown',
};
