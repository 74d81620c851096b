import type { Action, GameState } from '@snake/core';
import { SnakeBoard, useControlledSnakeGame } from '@snake/react';
import { useEffect, useState, type ReactElement } from 'react';
import { serve } from './stand-in-server';

interface Connection {
  state: GameState;
  send: (action: Action) => void;
}

function RemoteGame({ state, send }: Connection): ReactElement {
  const game = useControlledSnakeGame({
    state,
    onAction: send,
    // The server sends the ticks, steers the other snake, and waits for nobody.
    clock: false,
    players: [0],
    can: { pause: false },
  });
  return <SnakeBoard game={game} />;
}

export default function StateFromElsewhere(): ReactElement {
  const [connection, setConnection] = useState<Connection | null>(null);

  useEffect(() => {
    // With a real server, `socket` is a WebSocket, and `postMessage` is its `send`.
    const { port1: socket, port2 } = new MessageChannel();
    const stopServer = serve(port2);
    const send = (action: Action): void => socket.postMessage(JSON.stringify(action));
    socket.onmessage = ({ data }) => setConnection({ state: JSON.parse(data), send });
    return () => {
      socket.close();
      stopServer();
    };
  }, []);

  return connection ? <RemoteGame {...connection} /> : <p>Connecting…</p>;
}
