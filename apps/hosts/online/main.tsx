import { useSnakeRoom, type SnakeRoomOptions } from '@snake/online';
import { SnakeBoard } from '@snake/react';
import { StrictMode, type ReactElement } from 'react';
import { createRoot } from 'react-dom/client';

const url = location.hash.slice(1);
const rules = { snakes: [{ cells: [{ x: 15, y: 2 }] }, { cells: [{ x: 0, y: 9 }] }] };

/** The player who makes the room also renders a second player, who joins it. */
function Player(options: SnakeRoomOptions): ReactElement {
  const room = useSnakeRoom(options);
  return (
    <>
      <button onClick={room.ready}>{options.name}</button>
      {room.game && <SnakeBoard game={room.game} />}
      {room.code && !options.code && <Player url={url} name="Blue" code={room.code} />}
    </>
  );
}

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <Player url={url} name="Red" rules={rules} />
  </StrictMode>,
);
