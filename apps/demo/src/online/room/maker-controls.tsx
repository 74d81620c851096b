import { countSnakes, limits } from '@snake/core';
import type { ReactElement } from 'react';
import { Icon } from '../../controls/icon';
import { RIVAL_LEVELS } from '../../rules/setup';
import { RadioGroup } from '../../settings/radio-group';
import { useWords } from '../../words/use-words';
import { withSeats, type Rules } from '../rules/room-rules';
import { ONLINE_WORDS } from '../words/online-words';
import type { Room } from './room';

const SEATS = Array.from({ length: limits.maxSnakes - 1 }, (_, index) => index + 2);

interface MakerControlsProps {
  room: Room;
  rules: Rules;
  onChangeRules: () => void;
}

export function MakerControls({ room, rules, onChangeRules }: MakerControlsProps): ReactElement {
  const words = useWords(ONLINE_WORDS);
  return (
    <section className="maker-controls">
      <RadioGroup
        legend={words.seats}
        value={countSnakes(rules)}
        options={SEATS}
        name={String}
        onChange={(seats) => room.setRules(withSeats(rules, seats))}
      />
      <RadioGroup
        legend={words.rivals}
        value={room.rivals}
        options={[null, ...RIVAL_LEVELS]}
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
