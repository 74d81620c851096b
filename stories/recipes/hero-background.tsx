import { directions, type Status } from '@snake/core';
import { createPathfinder } from '@snake/core/bots';
import { defaultKeys, SnakeBoard, SnakeField, useSnakeGame, type Theme } from '@snake/react';
import { useEffect, useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import './hero-background.css';

const CELL_PIXELS = 32;
const bots = [createPathfinder()];
const theme: Theme = {
  base: 'night',
  frame: false,
  colors: { background: 'transparent', checker: 'transparent' },
};

const HINTS = {
  watching: 'Something to do while you make up your mind.',
  invited: 'Press an arrow key or swipe to take over.',
  playing: 'Space hands it back.',
};

function countCells(pixels: number): number {
  return Math.max(8, Math.round(pixels / CELL_PIXELS));
}

export default function HeroBackground(): ReactElement {
  const [phase, setPhase] = useState<keyof typeof HINTS>('watching');
  const [{ cols, rows }, setSize] = useState({ cols: 40, rows: 22 });
  const hero = useRef<HTMLElement>(null);
  const board = useRef<HTMLDivElement>(null);
  const game = useSnakeGame({
    cols,
    rows,
    wrap: true,
    food: { count: 5 },
    bots: phase === 'playing' ? [] : bots,
    onStatusChange: handBack,
  });
  const { dispatch } = game;

  // The grid has the hero's shape, so square cells fill it.
  useEffect(() => {
    const observer = new ResizeObserver(([entry]) => {
      const { width, height } = entry!.contentRect;
      setSize({ cols: countCells(width), rows: countCells(height) });
    });
    observer.observe(hero.current!);
    return () => observer.disconnect();
  }, []);

  // Unlike `restart` and `start`, `dispatch` leaves the focus where it is.
  useEffect(() => {
    dispatch({ type: 'restart' });
    if (!matchMedia('(prefers-reduced-motion: reduce)').matches) dispatch({ type: 'start' });
  }, [dispatch, cols, rows]);

  function handBack(status: Status): void {
    if (status === 'ready' || status === 'playing') return;
    if (phase === 'playing') setPhase('watching');
    dispatch({ type: status === 'paused' ? 'resume' : 'restart' });
    dispatch({ type: 'start' });
  }

  function invite(): void {
    setPhase('invited');
    board.current!.focus({ preventScroll: true });
  }

  function takeOver(event: KeyboardEvent): void {
    const sets = defaultKeys.slice(0, 2);
    const direction = directions.find((way) => sets.some((keys) => keys[way].includes(event.code)));
    if (phase !== 'invited' || !direction) return;
    event.preventDefault();
    setPhase('playing');
    game.turn(direction);
  }

  return (
    <section ref={hero} className="hero" data-phase={phase}>
      <SnakeBoard
        ref={board}
        game={game}
        theme={theme}
        unstyled
        className="hero-board"
        locked={phase === 'watching'}
        aria-hidden={phase === 'watching'}
        onKeyDown={takeOver}
        onPointerDown={() => phase === 'invited' && setPhase('playing')}
      >
        <SnakeField />
      </SnakeBoard>
      <div className="hero-words">
        <h1>Ship something playful</h1>
        <p>{phase === 'playing' ? `Score ${game.score}. ${HINTS.playing}` : HINTS[phase]}</p>
        {phase === 'watching' && <button onClick={invite}>Play</button>}
      </div>
    </section>
  );
}
