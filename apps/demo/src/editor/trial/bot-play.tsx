import { createRival } from '@snake/core/bots';
import { SnakeBoard, SnakeField, SnakeScoreBar, useSnakeGame } from '@snake/react';
import { useEffect, useMemo, useState, type ReactElement } from 'react';
import { useTheme } from '../../theme/use-theme';
import { toOptions } from '../../rules/options';
import { RadioGroup } from '../../settings/radio-group';
import { preferences } from '../../storage/preferences';
import { fullEngine } from '../../twists/full-engine';
import { useWords } from '../../words/use-words';
import type { Draft } from '../draft/draft';
import { toSetup } from '../review/to-setup';
import { EDITOR_WORDS } from '../words/editor-words';
import { createRivals } from './rivals';
import { TrialFrame } from './trial-frame';
import { createJudge, type Verdict } from './verdict';

const TIME_SCALES = [1, 4, 40];

/** The best bot that plays any twist has a go at the draft. */
export function BotPlay({ draft }: { draft: Draft }): ReactElement {
  const words = useWords(EDITOR_WORDS);
  const theme = useTheme();
  const { motion } = preferences.useEntries();
  const [setup] = useState(() => toSetup(draft));
  const [options, bots] = useMemo(
    () => [toOptions(setup), [createRival('hard'), ...createRivals(setup)]],
    [setup],
  );
  const [timeScale, setTimeScale] = useState(4);
  const [verdict, setVerdict] = useState<Verdict>();
  const game = useSnakeGame({ ...options, engine: fullEngine, bots, timeScale, autoStart: true });

  const { subscribe, pause } = game;
  useEffect(() => {
    const judge = createJudge();
    return subscribe((state) => {
      const found = judge(state);
      if (!found) return;
      setVerdict((first) => first ?? found);
      pause();
    });
  }, [subscribe, pause]);

  const board = (
    <SnakeBoard game={game} theme={theme} motion={motion} labels={words.labels} locked>
      <SnakeScoreBar />
      <SnakeField />
    </SnakeBoard>
  );
  return (
    <TrialFrame options={options} board={board}>
      <p role="status" data-outcome={verdict?.outcome}>
        {verdict
          ? words.botVerdicts[verdict.outcome](verdict.eaten, verdict.moves)
          : words.botTrying}
      </p>
      {(verdict?.outcome === 'lost' || verdict?.outcome === 'stuck') && (
        <small>{words.botCaveat}</small>
      )}
      {!verdict && (
        <RadioGroup
          legend={words.speed}
          value={timeScale}
          options={TIME_SCALES}
          name={(scale) => `${scale}×`}
          onChange={setTimeScale}
        />
      )}
    </TrialFrame>
  );
}
