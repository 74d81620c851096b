import { createEngine } from '@snake/core';
import { SnakeBoard } from '@snake/react';
import type { ReactElement } from 'react';
import { shieldWithLook } from './shield-look';

const engine = createEngine([shieldWithLook]);

export default function ShieldGame(): ReactElement {
  return (
    <SnakeBoard
      engine={engine}
      twists={['acme/shield']}
      pieces={[{ x: 8, y: 7, kind: 'acme/shield' }]}
    />
  );
}
