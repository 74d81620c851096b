import { createGame, presetNames } from '@snake/core';
import { SnakeView } from '@snake/react';
import type { ReactElement } from 'react';

export default function Thumbnails(): ReactElement {
  return (
    <div
      style={{
        display: 'grid',
        gridTemplateColumns: 'repeat(4, 1fr)',
        alignItems: 'start',
        gap: 8,
      }}
    >
      {presetNames.map((preset) => (
        <SnakeView key={preset} state={createGame({ preset, seed: 1 })} aria-label={preset} />
      ))}
    </div>
  );
}
