import { useSnakeRoom } from '@snake/online';
import { SnakeBoard } from '@snake/react';
import { useState, type FormEvent, type ReactElement } from 'react';

const SERVER_URL: string = import.meta.env.VITE_SNAKE_SERVER ?? '';

interface RoomProps {
  url: string;
  name: string;
  /** The room to join. Without it, a new one is made. */
  code?: string;
}

function Room({ url, name, code }: RoomProps): ReactElement {
  // A bot takes the second seat until a friend joins.
  const room = useSnakeRoom({ url, name, code, rules: { snakes: 2 }, rivals: 'easy' });
  return (
    <div>
      <p>{room.code ? `Room code: ${room.code}` : `Connection: ${room.connection}`}</p>
      {room.error && <p role="alert">{room.error.message}</p>}
      <ul>
        {room.seats.map((seat) => (
          <li key={seat.id}>{seat.isReady ? `${seat.name} (ready)` : seat.name}</li>
        ))}
      </ul>
      {room.game && <SnakeBoard game={room.game} keyboard="window" />}
      {room.you && room.phase === 'lobby' && !room.you.isReady && (
        <button onClick={room.ready}>Ready</button>
      )}
    </div>
  );
}

export default function OnlineRoom(): ReactElement {
  const [room, setRoom] = useState<RoomProps | null>(null);

  function enter(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const read = (field: string): string => String(form.get(field)).trim();
    setRoom({ url: read('url'), name: read('name'), code: read('code') || undefined });
  }

  if (room) {
    return (
      <div style={{ display: 'grid', gap: 12 }}>
        <Room {...room} />
        <button onClick={() => setRoom(null)}>Leave</button>
      </div>
    );
  }
  return (
    <form onSubmit={enter} style={{ display: 'grid', gap: 12 }}>
      {!SERVER_URL && (
        <p>
          This page needs a room server. Run <code>npm run storybook</code>, which starts one. Or
          run <code>snake-server --origin</code> with this site's origin, and enter its address
          here.
        </p>
      )}
      <label style={{ display: 'grid' }}>
        Server address
        <input name="url" type="url" required defaultValue={SERVER_URL} />
      </label>
      <label style={{ display: 'grid' }}>
        Your name
        <input name="name" required maxLength={20} defaultValue="Ada" />
      </label>
      <label style={{ display: 'grid' }}>
        Room code (leave it empty to make a room)
        <input name="code" />
      </label>
      <button>Enter the room</button>
    </form>
  );
}
