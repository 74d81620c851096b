import { dailySeed } from '@snake/core/replay';
import { SnakeBoard } from '@snake/react';
import { useState, type ReactElement } from 'react';

export default function DailyGame(): ReactElement {
  // For today's game, this would be `new Date()`.
  const [day, setDay] = useState(new Date('2030-01-31'));
  const seed = dailySeed(day);
  return (
    <div style={{ display: 'grid', gap: 12 }}>
      <label style={{ display: 'flex', alignItems: 'center', gap: 8 }}>
        Day
        <input
          type="date"
          defaultValue="2030-01-31"
          onChange={(event) => setDay(event.target.valueAsDate ?? day)}
        />
      </label>
      <SnakeBoard key={seed} preset="labyrinth" seed={seed} />
    </div>
  );
}
