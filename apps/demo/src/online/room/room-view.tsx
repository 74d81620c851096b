import { SnakeField, SnakeScoreBar, SnakeScreen } from '@snake/react';
import { useMemo, type ReactElement } from 'react';
import { CLASSIC_LINK } from '../../links/link';
import { GameLink } from '../../navigation/game-link';
import { BoardWithPreferences } from '../../play/board-with-preferences';
import { DirectionPads } from '../../play/direction-pads';
import { GameLayout } from '../../play/game-layout';
import { KeyHints } from '../../play/key-hints';
import type { Setup } from '../../rules/setup';
import { isTouchScreen, useShowsPad } from '../../storage/preferences';
import { fullEngine } from '../../twists/full-engine';
import { useWords } from '../../words/use-words';
import { BoardPreview } from '../rules/board-preview';
import { RulesSummary } from '../rules/rules-summary';
import { ONLINE_WORDS } from '../words/online-words';
import type { Confirmation } from './confirm-dialog';
import type { JoinedRoom } from '../joined-room';
import { LobbyActions } from './lobby-actions';
import { MakerControls } from './maker-controls';
import { RoomResult } from './room-result';
import { getRoomStatus, isSteering } from './room-status';
import { SeatList } from './seat-list';

/** Tells `GameLayout` that the game is finished for someone who is out, before it has a result. */
const KNOCKED_OUT = {};

interface RoomViewProps {
  room: JoinedRoom;
  /** The setup behind the room's rules. */
  setup: Setup;
  confirm: (confirmation: Confirmation) => void;
}

/** The board, or before the first game its preview, with the room's people and controls beside it. */
export function RoomView({ room, setup, confirm }: RoomViewProps): ReactElement {
  const words = useWords(ONLINE_WORDS);
  const hasPad = useShowsPad();
  const { code, game, result, phase, you, error, nextOptions } = room;
  const nextResolved = useMemo(() => fullEngine.resolveOptions(nextOptions), [nextOptions]);
  const isInLobby = phase === 'lobby';
  const steers = isSteering(room);

  const labels = result && result.reason !== 'finished' ? words.noWinnerLabels : undefined;
  const board = game ? (
    <BoardWithPreferences game={game} people={1} labels={labels}>
      <SnakeScoreBar />
      {/* Someone who is out goes on watching, with no card over the board. */}
      <SnakeField>{isInLobby && <SnakeScreen />}</SnakeField>
    </BoardWithPreferences>
  ) : (
    <BoardPreview options={nextOptions} />
  );

  function askToStop(): void {
    confirm({ question: words.confirmStop, action: words.stopGame, onConfirm: room.stop });
  }

  return (
    <div className="online" data-phase={phase} data-first={!game || undefined}>
      <GameLayout
        options={game?.getState().options ?? nextResolved}
        board={board}
        steeredGame={game && you.player !== null ? game : undefined}
        finished={steers ? undefined : (result ?? KNOCKED_OUT)}
      >
        {error && isInLobby && (
          <p role="alert" className="explanation">
            {words.describeError(error)}
          </p>
        )}
        {result && <RoomResult result={result} player={you.player} />}
        {!steers && (
          <h2 className="room-code">
            <small>{words.code}</small> <span lang="en">{code.replace(/^..../, '$& ')}</span>
          </h2>
        )}
        {isInLobby && <RulesSummary room={room} levelName={setup.name} />}
        <p role="status" className="room-status">
          {getRoomStatus(room, words)}
        </p>
        {steers && hasPad ? (
          <DirectionPads game={game!} people={1} />
        ) : (
          <SeatList room={room} confirm={confirm} />
        )}
        {steers && !hasPad && !isTouchScreen() && <KeyHints people={1}>{[]}</KeyHints>}
        {isInLobby && you.isMaker && <MakerControls room={room} setup={setup} />}
        {!isInLobby && you.isMaker && (
          <button className="leave" onClick={askToStop}>
            {words.stopGame}
          </button>
        )}
        {!steers && (
          <GameLink className="leave" to={CLASSIC_LINK}>
            {words.leave}
          </GameLink>
        )}
        {!steers && <LobbyActions room={room} />}
      </GameLayout>
    </div>
  );
}
