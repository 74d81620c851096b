import type { MazeGenerator } from './maze-generator';

/** Each room opens up or left, which gives a diagonal pattern and two open edges. */
export const binaryTree: MazeGenerator = ({ cols, rows }, random, join) => {
  for (let room = 1; room < cols * rows; room++) {
    const opensLeft = room < cols || (room % cols > 0 && random(2) === 0);
    join(room, opensLeft ? room - 1 : room - cols);
  }
};
