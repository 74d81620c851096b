import type { Action, GameState } from '@snake/core';
import type { StoreApi } from 'zustand/vanilla';
import type { BaseUiState } from './ui-state';

export interface BaseStoreState {
  state: GameState;
  ui: BaseUiState;
  /** The real time that the next tick takes. */
  tickMs: number;
  /** Goes up by one for each new game. */
  gameId: number;
}

/** What input, the clock and automatic pausing need from a store. The mini board has no more. */
export interface BaseStore<State = BaseStoreState> extends Pick<
  StoreApi<State>,
  'getState' | 'getInitialState' | 'subscribe'
> {
  /** Sends an action to the driver. */
  dispatch(action: Action): void;
  /** The root elements of the boards that show this game. The first gets the focus. */
  boards: StoreApi<readonly HTMLElement[]>;
}
