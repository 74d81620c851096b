import { decodeReplay, encodeReplay, type Replay } from '@snake/core/replay';
import { SnakeBoard, useSnakeGame } from '@snake/react';
import { useState, type ReactElement } from 'react';

interface GameProps {
  savedGame: Replay | null;
  onSave: (text: string) => void;
}

function Game({ savedGame, onSave }: GameProps): ReactElement {
  const game = useSnakeGame({ seed: 1, wrap: true, savedGame });

  function save(): void {
    game.pause();
    const replay = game.getReplay();
    if (replay) onSave(encodeReplay(replay));
  }

  return (
    <div style={{ display: 'grid', gap: 12 }}>
      <SnakeBoard game={game} />
      <button onClick={save}>Save</button>
    </div>
  );
}

export default function SaveAndLoad(): ReactElement {
  // Your app would keep this text in localStorage or on a server.
  const [text, setText] = useState('');
  const [loaded, setLoaded] = useState({ count: 0, replay: null as Replay | null });

  function load(): void {
    setLoaded({ count: loaded.count + 1, replay: decodeReplay(text) });
  }

  return (
    <div style={{ display: 'grid', gap: 12 }}>
      {/* A saved game is taken up on mounting, so each load gets a new key. */}
      <Game key={loaded.count} savedGame={loaded.replay} onSave={setText} />
      <button disabled={!text} onClick={load}>
        Load
      </button>
    </div>
  );
}
