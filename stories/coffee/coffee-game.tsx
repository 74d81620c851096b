import { selectHasEnded, type Food } from '@snake/core';
import { SnakeBoard, SnakeCell, SnakeField, SnakeScoreBar, useSnakeGame } from '@snake/react';
import { useState, type ReactElement } from 'react';
import { labels, theme } from './brand';
import { rules } from './rules';
import { EndScreen, StartScreen, type ContestProps } from './screens';

export function CoffeeGame(props: ContestProps): ReactElement {
  const [bean, setBean] = useState<Food>();
  const game = useSnakeGame({
    ...rules,
    seed: props.seed,
    can: { restart: false },
    countdown: 3,
    onEat: ({ food }) => food.variety === 'golden' && setBean(food),
  });
  const isWaiting = (game.status === 'ready' || game.status === 'paused') && !game.countdown;

  return (
    <SnakeBoard
      game={game}
      className="coffee"
      theme={theme}
      labels={labels}
      stats={['score', 'lives', 'time']}
      // While the form is up, a stray Enter mustn't throw the game away.
      locked={selectHasEnded(game)}
    >
      <SnakeScoreBar />
      <SnakeField>
        {bean && (
          <SnakeCell key={`${bean.x},${bean.y}`} x={bean.x} y={Math.max(0, bean.y - 1)} aria-hidden>
            <b className="coffee-points" onAnimationEnd={() => setBean(undefined)}>
              +5
            </b>
          </SnakeCell>
        )}
        {isWaiting && <StartScreen game={game} />}
        {selectHasEnded(game) && <EndScreen game={game} {...props} />}
      </SnakeField>
    </SnakeBoard>
  );
}
