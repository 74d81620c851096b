import { decodeReplay, encodeReplay, verifyReplay } from '@snake/core/replay';
import { SnakeBoard, SnakeReplay } from '@snake/react';
import { useState, type ReactElement } from 'react';

export default function ShareAGame(): ReactElement {
  const [text, setText] = useState<string | null>(null);
  if (!text) {
    return (
      <SnakeBoard seed={1} onGameOver={({ replay }) => setText(replay && encodeReplay(replay))} />
    );
  }

  // The text is all that a friend or a server needs.
  const replay = decodeReplay(text);
  const checked = verifyReplay(text, { options: { seed: 1 } });
  return (
    <div style={{ display: 'grid', gap: 12 }}>
      <SnakeReplay replay={replay} autoPlay />
      <label style={{ display: 'flex', alignItems: 'center', gap: 8 }}>
        Replay <input readOnly value={text} style={{ flex: 1, width: 0 }} />
      </label>
      <p>Checked score: {checked.ok ? checked.score : checked.message}</p>
      <button onClick={() => setText(null)}>Play again</button>
    </div>
  );
}
