import { useSnakeSelector, type SnakeGame } from '@snake/react';
import type { ReactElement } from 'react';
import { focusGame } from '../controls/focus-game';
import { Icon } from '../controls/icon';
import { RESTART_KEYS, useShortcut } from '../controls/use-shortcut';
import { getElapsedMs } from '../rules/game-stats';
import { isScoredByMoves } from '../rules/options';
import { useWords } from '../words/use-words';
import { formatTime } from './format-time';
import { SplitList } from './split-list';
import { SPEEDRUN_WORDS } from './speedrun-words';
import './speedrun.css';

interface SpeedrunCardProps {
  game: SnakeGame;
  /** The link that this game's record and best splits are stored under. */
  recordLink?: string;
  onRestart: () => void;
}

/** Subscribes to the game itself, so that the rest of the card doesn't render on every tick. */
function Timer({ game }: { game: SnakeGame }): ReactElement {
  return <p role="timer">{formatTime(useSnakeSelector(game, getElapsedMs))}</p>;
}

export default function SpeedrunCard({
  game,
  recordLink,
  onRestart,
}: SpeedrunCardProps): ReactElement {
  const words = useWords(SPEEDRUN_WORDS);
  const options = useSnakeSelector(game, (state) => state.options);
  const hasSplits = !isScoredByMoves(options) && options.food.count > 0;

  function restart(): void {
    onRestart();
    focusGame();
  }
  const key = useShortcut(RESTART_KEYS, restart);

  return (
    <section className="card speedrun" aria-label={words.speedrun}>
      <Timer game={game} />
      <button
        className="button"
        aria-label={words.restart}
        aria-keyshortcuts={key}
        onClick={restart}
      >
        <Icon name="restart" />
        <kbd>{key}</kbd>
      </button>
      {hasSplits && <SplitList game={game} recordLink={recordLink} />}
    </section>
  );
}
