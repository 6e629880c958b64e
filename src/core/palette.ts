/** The colours that a new category takes in turn: far apart, dark enough for white letters, and none the red of Christ's words. */
export const PALETTE: Readonly<Record<string, string>> = {
  '#1d4f91': 'Blue',
  '#2b7148': 'Green',
  '#7a3d8f': 'Purple',
  '#a8560f': 'Amber',
  '#0f6b78': 'Teal',
  '#9c2963': 'Plum',
  '#5b6418': 'Olive',
  '#3d4654': 'Slate',
  '#4a3fa3': 'Indigo',
  '#6b4226': 'Brown',
  '#17505e': 'Petrol',
  '#7a5a17': 'Bronze',
};
