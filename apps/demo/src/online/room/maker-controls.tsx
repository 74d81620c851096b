import { countSnakes, limits } from '@snake/core';
import type { ReactElement } from 'react';
import { Icon } from '../../controls/icon';
import { formatLink } from '../../links/link';
import { openForm } from '../../navigation/navigation';
import { RIVAL_LEVELS, type Setup } from '../../rules/setup';
import { RadioGroup } from '../../settings/radio-group';
import { useWords } from '../../words/use-words';
import { toRules } from '../rules/room-rules';
import { ONLINE_WORDS } from '../words/online-words';
import type { JoinedRoom } from '../joined-room';

const SEATS = Array.from({ length: limits.maxSnakes - 1 }, (_, index) => index + 2);

interface MakerControlsProps {
  room: JoinedRoom;
  /** The setup behind the room's rules. */
  setup: Setup;
}

export function MakerControls({ room, setup }: MakerControlsProps): ReactElement {
  const words = useWords(ONLINE_WORDS);

  function editRules(): void {
    room.unready();
    openForm();
  }

  return (
    <section className="maker-controls">
      <RadioGroup
        legend={words.seats}
        value={countSnakes(room.rules)}
        options={SEATS}
        name={String}
        onChange={(seats) => room.setRules(toRules(setup, seats), formatLink(setup))}
      />
      <RadioGroup
        legend={words.rivals}
        value={room.rivals}
        options={[null, ...RIVAL_LEVELS]}
        name={(level) => (level ? words.skills[level] : words.noRivals)}
        onChange={room.setRivals}
      />
      <button className="button" onClick={editRules}>
        <Icon name="settings" />
        {words.changeRules}
      </button>
    </section>
  );
}
