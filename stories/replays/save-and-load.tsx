import { decodeReplay, encodeReplay } from '@snake/core/replay';
import { SnakeBoard, useSnakeGame } from '@snake/react';
import { useState, type ReactElement } from 'react';

export default function SaveAndLoad(): ReactElement {
  const game = useSnakeGame({ seed: 1, wrap: true });
  // Your app would keep this text in localStorage or on a server.
  const [text, setText] = useState('');

  function save(): void {
    game.pause();
    const replay = game.getReplay();
    if (replay) setText(encodeReplay(replay));
  }

  return (
    <div style={{ display: 'grid', gap: 12 }}>
      <SnakeBoard game={game} />
      <button onClick={save}>Save</button>
      <button disabled={!text} onClick={() => game.load(decodeReplay(text))}>
        Load
      </button>
    </div>
  );
}
