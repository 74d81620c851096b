import { configureStore, createAction, type UnknownAction } from '@reduxjs/toolkit';
import { createGame, reduce, type Action, type GameState } from '@snake/core';
import { SnakeBoard, useControlledSnakeGame } from '@snake/react';
import { useState, type ReactElement } from 'react';
import { Provider, useDispatch, useSelector } from 'react-redux';

const STEPS_KEPT = 100;
const STEPS_PER_UNDO = 5;

interface History {
  /** The state before each of the last steps, oldest first. States are never changed, so they keep. */
  past: GameState[];
  present: GameState;
}

const played = createAction<Action>('snake/played');
const undone = createAction('snake/undone');

const START: History = { past: [], present: createGame({ seed: 1 }) };

function snake(history = START, action: UnknownAction): History {
  const { past, present } = history;
  if (played.match(action)) {
    const next = reduce(present, action.payload);
    if (next === present) return history;
    if (action.payload.type === 'restart') return { past: [], present: next };
    const isStep = action.payload.type === 'tick';
    return { past: isStep ? [...past, present].slice(-STEPS_KEPT) : past, present: next };
  }
  if (undone.match(action) && past.length > 0) {
    const place = Math.max(0, past.length - STEPS_PER_UNDO);
    // The pause gives the player time to find the head.
    return { past: past.slice(0, place), present: reduce(past[place]!, { type: 'pause' }) };
  }
  return history;
}

function Game(): ReactElement {
  const { past, present } = useSelector((state: { snake: History }) => state.snake);
  const dispatch = useDispatch();
  const game = useControlledSnakeGame({
    state: present,
    onAction: (action) => dispatch(played(action)),
  });
  return (
    <div style={{ display: 'grid', gap: 12 }}>
      <SnakeBoard game={game} />
      <button disabled={past.length === 0} onClick={() => dispatch(undone())}>
        Undo {STEPS_PER_UNDO} steps
      </button>
      <span>Step {present.tick}</span>
    </div>
  );
}

export default function ReduxWithUndo(): ReactElement {
  const [store] = useState(() =>
    configureStore({
      reducer: { snake },
      // In development, these checks would walk every kept state on every tick.
      middleware: (getDefault) =>
        getDefault({
          immutableCheck: { ignoredPaths: ['snake.past'] },
          serializableCheck: { ignoredPaths: ['snake.past'] },
        }),
    }),
  );
  return (
    <Provider store={store}>
      <Game />
    </Provider>
  );
}
