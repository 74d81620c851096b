import { createAutopilot, createRival } from '@snake/core/bots';
import { SnakeBoard, useSnakeGame, type SnakeGameOptions, type ThemeName } from '@snake/react';
import { useEffect, type ReactElement } from 'react';
import { createRoot } from 'react-dom/client';

interface StillProps extends SnakeGameOptions {
  ticks: number;
  theme?: ThemeName;
  area: string;
}

/** A game that is played to one tick, and then all but stands still. */
function Still({ ticks, theme, area, ...options }: StillProps): ReactElement {
  const game = useSnakeGame({ ...options, autoStart: true, timeScale: 1e-4 });
  const { dispatch } = game;
  useEffect(() => {
    for (let tick = 0; tick < ticks; tick++) dispatch({ type: 'tick' });
  }, [dispatch, ticks]);
  return <SnakeBoard game={game} theme={theme} style={{ gridArea: area }} />;
}

createRoot(document.getElementById('root')!).render(
  <div style={{ display: 'grid', gridTemplate: '"a b" "a c" / 1.68fr 1fr', gap: 10 }}>
    <Still area="a" seed={7} ticks={331} bots={[createAutopilot()]} />
    <Still
      area="b"
      theme="night"
      cols={16}
      rows={10}
      seed={5}
      snakes={2}
      twists={['poison', 'bricks']}
      ticks={75}
      bots={[createRival('hard'), createRival('hard')]}
    />
    <Still
      area="c"
      theme="lcd"
      cols={16}
      rows={10}
      seed={2}
      ticks={150}
      bots={[createAutopilot()]}
    />
  </div>,
);
