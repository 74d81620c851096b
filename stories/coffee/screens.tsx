import { encodeReplay } from '@snake/core/replay';
import type { SnakeGame } from '@snake/react';
import { useState, type ReactElement } from 'react';

export interface Entry {
  email: string;
  replay: string;
}

/** Resolves with what to tell the player. */
export type SendEntry = (entry: Entry) => Promise<string>;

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

export function EndScreen(props: { game: SnakeGame; onEntry: SendEntry }): ReactElement {
  const { game, onEntry } = props;
  const [email, setEmail] = useState('');
  const [answer, setAnswer] = useState('');

  function send(): void {
    const replay = encodeReplay(game.getReplay()!);
    onEntry({ email, replay }).then(setAnswer, () => setAnswer("That didn't arrive. Try again."));
  }

  function playAgain(): void {
    game.restart();
    game.start();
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
        <button type="button" onClick={playAgain}>
          Another cup
        </button>
      </div>
      <output>{answer}</output>
    </form>
  );
}
