import { parseLevel, SnakeError, type GameOptions } from '@snake/core';
import { SnakeBoard } from '@snake/react';
import { useState, type ReactElement } from 'react';

const FIRST_DRAFT = `...........
.oo>..#..$.
......#....
..$...#....
...........`;

function read(text: string): GameOptions | SnakeError {
  try {
    return parseLevel(text);
  } catch (error) {
    if (error instanceof SnakeError) return error;
    throw error;
  }
}

export default function LevelEditor(): ReactElement {
  const [text, setText] = useState(FIRST_DRAFT);
  const level = read(text);
  return (
    <div style={{ display: 'grid', gap: 12 }}>
      <textarea
        aria-label="Level"
        rows={6}
        spellCheck={false}
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
      {level instanceof SnakeError ? (
        <p role="alert">{level.message}</p>
      ) : (
        // New rules would wait for the next game. A new key begins one now.
        <SnakeBoard key={text} {...level} seed={1} />
      )}
    </div>
  );
}
