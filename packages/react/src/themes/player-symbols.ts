/** `PLAYER_SYMBOLS` as SVG path data, which is much faster to draw than text and needs no font. */
const PATHS = [
  'M-14 0a14 14 0 1 0 28 0 14 14 0 1 0-28 0',
  'M0-17 17 12H-17Z',
  'M-12-12H12V12H-12Z',
  'M0-6 10-16 16-10 6 0 16 10 10 16 0 6-10 16-16 10-6 0-16-10-10-16Z',
  'M0-18 16 0 0 18-16 0Z',
  'M-16 0a16 16 0 1 0 32 0 16 16 0 1 0-32 0M-9 0a9 9 0 1 1 18 0 9 9 0 1 1-18 0',
  'M0-19 5-6 19-5 8 4 12 17 0 9-12 17-8 4-19-5-5-6Z',
  'M-14-12H14V-4H-14ZM-14 4H14V12H-14Z',
];

export function playerSymbolPath(index: number): string {
  return PATHS[index % PATHS.length]!;
}
