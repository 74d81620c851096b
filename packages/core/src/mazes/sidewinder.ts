import type { MazeGenerator } from './maze-generator';

/** Each row is cut into runs, and each run opens up at one of its rooms. The top row is one run. */
export const sidewinder: MazeGenerator = ({ cols, rows }, random, join) => {
  let run = 0;
  for (let room = 0; room < cols * rows; room++) {
    run++;
    if ((room + 1) % cols > 0 && (room < cols || random(2) === 0)) {
      join(room, room + 1);
    } else {
      const door = room - random(run);
      if (door >= cols) join(door, door - cols);
      run = 0;
    }
  }
};
