import { parseLevel } from '@snake/core';
import { SnakeBoard } from '@snake/react';
import type { ReactElement } from 'react';

const courtyard = parseLevel(`
  ; Four rooms around a fountain
  ###################
  #.......#.#.......#
  #.$.............$.#
  #.......#.#.......#
  ###.#####.#####.###
  #.................#
  #.ooo>..###.......#
  #.................#
  ###.#####.#####.###
  #.......#.#.......#
  #.$.............$.#
  #.......#.#.......#
  ###################
`);

export default function Courtyard(): ReactElement {
  return <SnakeBoard {...courtyard} seed={1} goal={12} />;
}
