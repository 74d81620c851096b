import { SnakeBoard } from '@snake/react/mini';
import type { ReactElement } from 'react';

export default function LightAndDark(): ReactElement {
  return (
    <div style={{ display: 'flex' }}>
      <div style={{ flex: 1, padding: 16, background: '#fff', color: '#222' }}>
        <SnakeBoard aria-label="Snake on a light page" />
      </div>
      <div style={{ flex: 1, padding: 16, background: '#14161c', color: '#dde' }}>
        <SnakeBoard aria-label="Snake on a dark page" wrap lives={3} />
      </div>
    </div>
  );
}
