import { countSnakes } from '@snake/core';
import { useEffect, useState, type ReactElement } from 'react';
import { ProblemMessage } from '../../controls/problem-message';
import { formatLink } from '../../links/link';
import { findConflict } from '../../rules/conflicts';
import type { Setup } from '../../rules/setup';
import { GameSettings } from '../../settings/game-settings';
import { PANEL_WORDS } from '../../words/panel-words';
import { useWords } from '../../words/use-words';
import type { JoinedRoom } from '../joined-room';
import { ONLINE_WORDS } from '../words/online-words';
import { GamePicker } from './game-picker';
import { chooseSeats, toRules, type Rules } from './room-rules';
import '../../settings/settings.css';

function takeFocus(element: HTMLElement | null): void {
  element?.focus();
}

interface RulesFormProps {
  room: JoinedRoom;
  /** The setup behind the room's current rules. */
  roomSetup: Setup;
  onClose: () => void;
}

/**
 * Edits a copy of the room's rules, since every change to the room makes everyone say ready again.
 * It closes once the server has accepted them.
 */
export function RulesForm({ room, roomSetup, onClose }: RulesFormProps): ReactElement {
  const words = useWords(ONLINE_WORDS);
  const settingWords = useWords(PANEL_WORDS);
  const [setup, setSetup] = useState(roomSetup);
  const [sent, setSent] = useState<{ setup: Setup; rulesBefore: Rules }>();
  const conflict = findConflict(setup);
  const change = (changes: Partial<Setup>): void => setSetup({ ...setup, ...changes });
  const refusal = sent?.setup === setup && room.error;

  const isAccepted =
    sent && room.rules !== sent.rulesBefore && room.rulesNote === formatLink(sent.setup);
  useEffect(() => {
    if (isAccepted) onClose();
  }, [isAccepted, onClose]);

  // Any request clears a refusal, which would otherwise stay on show after the form has closed.
  const { unready } = room;
  useEffect(() => unready, [unready]);

  function submit(): void {
    const seats = chooseSeats(setup, roomSetup, countSnakes(room.rules));
    room.setRules(toRules(setup, seats), formatLink(setup));
    setSent({ setup, rulesBefore: room.rules });
  }

  return (
    <section className="card rules-form">
      <h2 tabIndex={-1} ref={takeFocus}>
        {words.roomRules}
      </h2>
      <div className="settings">
        <small>{words.timeCap}</small>
        <GamePicker setup={setup} onPick={setSetup} />
        <GameSettings setup={setup} change={change} />
      </div>
      {conflict && <ProblemMessage problem={conflict} />}
      {refusal && (
        <p role="alert" className="explanation">
          {words.describeError(refusal)}
        </p>
      )}
      {room.connection === 'reconnecting' && <p role="status">{words.reconnecting}</p>}
      <div className="actions">
        {conflict?.betterSize && (
          <button className="button" onClick={() => change({ size: conflict.betterSize })}>
            {settingWords.useSize(conflict.betterSize.join('×'))}
          </button>
        )}
        <button className="button" onClick={onClose}>
          {words.cancel}
        </button>
        <button className="button primary" disabled={!!conflict} onClick={submit}>
          {words.useRules}
        </button>
      </div>
    </section>
  );
}
