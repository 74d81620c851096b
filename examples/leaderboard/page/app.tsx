import { decodeReplay, encodeReplay, type Replay } from '@snake/core/replay';
import { SnakeBoard, SnakeField, SnakeReplay, type GameResult } from '@snake/react';
import { useEffect, useState, type ReactNode, type SubmitEvent } from 'react';
import { MAX_NAME_LENGTH, RULES, type Entry, type Ticket } from '../contest';
import { fetchTicket, fetchTopTen, sendEntry } from './api';
import { Game } from './game';
import { TopTen } from './top-ten';

/** What the board shows. A new `key` gives a new board. */
type View = { key: number } & (
  | { mode: 'idle' }
  | { mode: 'contest'; ticket: Ticket }
  | { mode: 'watch' | 'race'; replay: Replay }
);

export function App(): ReactNode {
  const [name, setName] = useState('');
  const [view, setView] = useState<View>({ key: 0, mode: 'idle' });
  const [message, setMessage] = useState('Eat as much as you can in one minute.');
  /** True from asking for a ticket until the server has answered the entry. */
  const [isBusy, setIsBusy] = useState(false);
  const [topTen, setTopTen] = useState<Awaited<ReturnType<typeof fetchTopTen>>>();

  useEffect(() => {
    if (!isBusy) fetchTopTen().then(setTopTen);
  }, [isBusy]);

  async function play(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    setIsBusy(true);
    const answer = await fetchTicket(name);
    if (answer.ok) setView({ key: view.key + 1, mode: 'contest', ticket: answer.value });
    else setIsBusy(false);
    setMessage(
      answer.ok ? "Steer with the arrow keys, or swipe. You can't pause." : answer.message,
    );
  }

  async function enter(ticket: Ticket, { score, replay }: GameResult): Promise<void> {
    setMessage('Sending your game…');
    const refusal = await sendEntry(ticket.id, encodeReplay(replay!), () =>
      setMessage('Still trying to send your game. Keep this page open.'),
    );
    setMessage(refusal ? `Not entered. ${refusal}` : `Your score of ${score} is entered.`);
    setIsBusy(false);
  }

  function showEntry(mode: 'watch' | 'race', entry: Entry): void {
    setView({ key: view.key + 1, mode, replay: decodeReplay(entry.replay) });
    setMessage(mode === 'watch' ? `Watching ${entry.name}` : `A practice race with ${entry.name}`);
    window.scrollTo(0, 0);
  }

  return (
    <main>
      <section>
        <h1>Snake contest</h1>
        <form onSubmit={play}>
          <label htmlFor="name">Name</label>
          <input
            id="name"
            required
            maxLength={MAX_NAME_LENGTH}
            value={name}
            onChange={(event) => setName(event.target.value)}
          />
          <button disabled={isBusy}>Play</button>
        </form>
        <p role="status">{message}</p>
        <div key={view.key} className="board">
          {view.mode === 'idle' && (
            <SnakeBoard {...RULES} locked>
              <SnakeField />
            </SnakeBoard>
          )}
          {view.mode === 'contest' && (
            <Game
              {...RULES}
              seed={view.ticket.seed}
              can={{ pause: false, restart: false }}
              onGameOver={(result) => enter(view.ticket, result)}
            />
          )}
          {view.mode === 'watch' && <SnakeReplay replay={view.replay} autoPlay />}
          {view.mode === 'race' && <Game ghost={view.replay} />}
        </div>
      </section>
      <section>
        <h2>Top ten</h2>
        {topTen?.ok && <TopTen entries={topTen.value} disabled={isBusy} onChoose={showEntry} />}
        {topTen?.ok === false && <p>{topTen.message}</p>}
      </section>
    </main>
  );
}
