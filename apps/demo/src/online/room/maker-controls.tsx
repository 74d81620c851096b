import { countSnakes, limits } from '@snake/core';
import type { ReactElement } from 'react';
import { Icon } from '../../controls/icon';
import { SKILLS } from '../../rules/setup';
import { Choice } from '../../settings/choice';
import { withSeats, type Rules } from '../rules/room-rules';
import { useOnlineWords } from '../words/use-online-words';
import type { Room } from './room';

const SEATS = Array.from({ length: limits.maxSnakes - 1 }, (_, index) => index + 2);

interface MakerControlsProps {
  room: Room;
  rules: Rules;
  onChangeRules: () => void;
}

export function MakerControls({ room, rules, onChangeRules }: MakerControlsProps): ReactElement {
  const words = useOnlineWords();
  return (
    <section className="maker-controls">
      <Choice
        legend={words.seats}
        value={countSnakes(rules)}
        options={SEATS}
        name={String}
        onChange={(seats) => room.setRules(withSeats(rules, seats))}
      />
      <Choice
        legend={words.rivals}
        value={room.rivals}
        options={[null, ...SKILLS]}
        name={(level) => (level ? words.skills[level] : words.noRivals)}
        onChange={room.setRivals}
      />
      <button className="button" onClick={onChangeRules}>
        <Icon name="settings" />
        {words.changeRules}
      </button>
    </section>
  );
}
