import { parseLevel } from '@snake/core';
import { SnakeBoard } from '@snake/react/mini';
import type { ReactElement } from 'react';

const level = parseLevel(`
  .......................
  ..oo>...............$..
  .......................
  ..#..#...##.##...#..#..
  ..#..#...#...#...#..#..
  ..#..#...#...#...#..#..
  ..####...#...#...####..
  .....#...#...#......#..
  .....#...##.##......#..
  .......................
  .......................
  .......................
  .......................
`);

export default function NotFoundPage(): ReactElement {
  return (
    <>
      <h1>Page not found</h1>
      <p>
        Go <a href="/">home</a>, or stay for a game.
      </p>
      {/* The arrows work without a click first. Fields and links keep the keys that they use. */}
      <SnakeBoard {...level} seed={404} wrap keyboard="window" style={{ maxWidth: 640 }} />
    </>
  );
}
