import { encodeReplay } from '@snake/core/replay';
import type { SnakeGame } from '@snake/react';
import { useState, type ReactElement } from 'react';

export interface Entry {
  email: string;
  seed: string;
  replay: string;
}

export interface ContestProps {
  seed: string;
  /** Resolves with what to tell the player. */
  onEntry(entry: Entry): Promise<string>;
  onPlayAgain(): void;
}

export function StartScreen({ game }: { game: SnakeGame }): ReactElement {
  const isPaused = game.status === 'paused';
  return (
    <div className="coffee-screen">
      <h2>{isPaused ? 'Coffee break' : 'Bean Run'}</h2>
      <p>One minute and three lives. A golden bean is worth five.</p>
      <button onClick={isPaused ? game.resume : game.start}>
        {isPaused ? 'Back to it' : 'Start brewing'}
      </button>
    </div>
  );
}

export function EndScreen(props: ContestProps & { game: SnakeGame }): ReactElement {
  const { game, seed, onEntry, onPlayAgain } = props;
  const [email, setEmail] = useState('');
  const [answer, setAnswer] = useState('');

  function send(): void {
    const replay = encodeReplay(game.getReplay()!);
    onEntry({ email, seed, replay }).then(setAnswer, () =>
      setAnswer("That didn't arrive. Try again."),
    );
  }

  return (
    <form
      className="coffee-screen"
      onSubmit={(event) => {
        event.preventDefault();
        send();
      }}
    >
      <h2>{`You scored ${game.score}`}</h2>
      <label>
        Your email, to win a year of coffee
        <input
          type="email"
          required
          value={email}
          onChange={(event) => setEmail(event.target.value)}
        />
      </label>
      <div>
        <button>Enter the draw</button>{' '}
        <button type="button" onClick={onPlayAgain}>
          Another cup
        </button>
      </div>
      <output>{answer}</output>
    </form>
  );
}
