import { useState, type ReactElement } from 'react';
import { ProblemMessage } from '../../controls/problem-message';
import { isGameRoute, linkFromUrl, parseLink, type GameRoute } from '../../links/link';
import type { Problem } from '../../rules/problem';
import type { Mode, Setup } from '../../rules/setup';
import { RadioGroup } from '../../settings/radio-group';
import { useWords } from '../../words/use-words';
import { ONLINE_WORDS } from '../words/online-words';
import { LevelPicker } from './level-picker';
import { getLinkSetup } from './room-rules';

const MODES: Mode[] = ['party', 'classic', 'accelerate', 'numbers', 'labyrinth', 'arcade', 'feast'];

interface GamePickerProps {
  setup: Setup;
  onPick: (setup: Setup) => void;
}

/** A link may have been broken by spaces, or may have words around it. */
function parsePastedLink(text: string): GameRoute | Problem {
  const whole = parseLink(linkFromUrl(text));
  const [url] = /#\/\S+/.exec(text) ?? [];
  return isGameRoute(whole) || !url ? whole : parseLink(linkFromUrl(url));
}

/** Picks what a room's rules start from: a mode, a saved level, or a pasted link. */
export function GamePicker({ setup, onPick }: GamePickerProps): ReactElement {
  const words = useWords(ONLINE_WORDS);
  const [problem, setProblem] = useState<Problem>();

  function readLink(text: string): void {
    const route = text.trim() ? parsePastedLink(text) : undefined;
    setProblem(route && !isGameRoute(route) ? route : undefined);
    if (route && isGameRoute(route)) onPick(getLinkSetup(route));
  }

  function nameOf(mode: Mode): string {
    if (mode === 'party') return words.arena;
    return (mode === setup.mode && setup.name) || words.modes[mode][0];
  }

  return (
    <>
      <RadioGroup
        legend={words.game}
        className="twists"
        value={setup.mode}
        options={MODES.includes(setup.mode) ? MODES : [...MODES, setup.mode]}
        name={nameOf}
        onChange={(mode) => onPick({ mode })}
      />
      <LevelPicker onPick={onPick} />
      <label className="text-field">
        {words.fromLink}
        <input
          inputMode="url"
          autoComplete="off"
          onChange={({ target }) => readLink(target.value)}
        />
      </label>
      {problem && <ProblemMessage problem={problem} />}
    </>
  );
}
