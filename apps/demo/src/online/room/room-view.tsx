import { SnakeField, SnakeScoreBar, SnakeScreen } from '@snake/react';
import type { ReactElement } from 'react';
import { CopyButton } from '../../controls/copy-button';
import { CLASSIC_LINK } from '../../links/link';
import { GameLink } from '../../navigation/game-link';
import { KeyHints } from '../../play/key-hints';
import { DirectionPads } from '../../play/direction-pads';
import { BoardWithPreferences } from '../../play/board-with-preferences';
import { GameLayout } from '../../play/game-layout';
import { isTouchScreen, useShowsPad } from '../../storage/preferences';
import { resolveOptions } from '../../twists/decoding-engine';
import { useWords } from '../../words/use-words';
import type { Rules } from '../rules/room-rules';
import { RulesPreview } from '../rules/rules-preview';
import { RulesSummary } from '../rules/rules-summary';
import { ONLINE_WORDS } from '../words/online-words';
import { describeRoom, isSteering } from './describe-room';
import { MakerControls } from './maker-controls';
import { invitationTo, type Room } from './room';
import { RoomResult } from './room-result';
import { SeatList } from './seat-list';

/** How a game has ended for someone who is out, while it has no result yet. */
const OUT = {};

interface RoomTableProps {
  room: Room;
  code: string;
  rules: Rules;
  onChangeRules: () => void;
}

function Invitation({ code }: { code: string }): ReactElement {
  const words = useWords(ONLINE_WORDS);
  return (
    <section className="invitation">
      <h2>
        <small>{words.code}</small> <span lang="en">{code.replace(/^..../, '$& ')}</span>
      </h2>
      <CopyButton text={invitationTo(code)}>{words.copyInvitation}</CopyButton>
    </section>
  );
}

function ReadyButton({ room }: { room: Room }): ReactElement {
  const words = useWords(ONLINE_WORDS);
  const { you, watchers, result } = room;
  const invitation = watchers.includes(you!)
    ? words.askForSeat
    : result
      ? words.rematch
      : words.ready;
  return (
    <button
      className={you?.isReady ? 'button ready' : 'button ready primary'}
      onClick={you?.isReady ? room.unready : room.ready}
    >
      {you?.isReady ? words.unready : invitation}
    </button>
  );
}

/** The board, or before the first game a sample of it, with the room's people and controls beside it. */
export function RoomTable({ room, code, rules, onChangeRules }: RoomTableProps): ReactElement {
  const words = useWords(ONLINE_WORDS);
  const hasPad = useShowsPad();
  const { game, result, phase, you, error } = room;
  const player = you?.player ?? null;
  const isInLobby = phase === 'lobby';
  const steers = isSteering(room);

  const board = game ? (
    <BoardWithPreferences game={game} people={1}>
      <SnakeScoreBar />
      {/* Someone who is out goes on watching, with no card in the way. */}
      <SnakeField>{isInLobby && <SnakeScreen />}</SnakeField>
    </BoardWithPreferences>
  ) : (
    <RulesPreview rules={rules} />
  );

  return (
    <div className="online" data-phase={phase} data-first={!game || undefined}>
      <GameLayout
        options={game?.getState().options ?? resolveOptions(rules)}
        board={board}
        steeredGame={game && player !== null ? game : undefined}
        finished={steers ? undefined : (result ?? OUT)}
      >
        {!game && <Invitation code={code} />}
        {result && <RoomResult result={result} player={player} />}
        {(isInLobby || player === null) && <ReadyButton room={room} />}
        <p role="status" className="room-news">
          {describeRoom(room, words)}
        </p>
        {error && (
          <p role="alert" className="explanation">
            {words.explain(error)}
          </p>
        )}
        {steers && hasPad ? <DirectionPads game={game!} people={1} /> : <SeatList room={room} />}
        {steers && !hasPad && !isTouchScreen() && <KeyHints people={1}>{[]}</KeyHints>}
        {!steers && game && <Invitation code={code} />}
        {isInLobby && <RulesSummary rules={rules} />}
        {isInLobby && you?.isMaker && (
          <MakerControls room={room} rules={rules} onChangeRules={onChangeRules} />
        )}
        {!steers && (
          <GameLink className="leave" to={CLASSIC_LINK}>
            {words.leave}
          </GameLink>
        )}
      </GameLayout>
    </div>
  );
}
