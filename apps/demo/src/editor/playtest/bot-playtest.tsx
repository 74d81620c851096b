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
import { draftToSetup } from '../setup/draft-to-setup';
import { EDITOR_WORDS } from '../words/editor-words';
import { createRivalBots } from './rival-bots';
import { PlaytestLayout } from './playtest-layout';
import { createBotResultTracker, type BotResult } from './bot-result';

const TIME_SCALES = [1, 4, 40];

/** Lets a `hard` bot play the draft, and reports the result. */
export function BotPlaytest({ draft }: { draft: Draft }): ReactElement {
  const words = useWords(EDITOR_WORDS);
  const theme = useTheme();
  const { motion } = preferences.useEntries();
  const [setup] = useState(() => draftToSetup(draft));
  const [options, bots] = useMemo(
    () => [toOptions(setup), [createRival('hard'), ...createRivalBots(setup)]],
    [setup],
  );
  const [timeScale, setTimeScale] = useState(4);
  const [result, setResult] = useState<BotResult>();
  const game = useSnakeGame({ ...options, engine: fullEngine, bots, timeScale, autoStart: true });

  const { subscribe, pause } = game;
  useEffect(() => {
    const findResult = createBotResultTracker();
    return subscribe((state) => {
      const found = findResult(state);
      if (!found) return;
      setResult((first) => first ?? found);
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
    <PlaytestLayout options={options} board={board}>
      <p role="status" data-outcome={result?.outcome}>
        {result ? words.botResults[result.outcome](result.eaten, result.moves) : words.botTrying}
      </p>
      {(result?.outcome === 'lost' || result?.outcome === 'stuck') && (
        <small>{words.botCaveat}</small>
      )}
      {!result && (
        <RadioGroup
          legend={words.speed}
          value={timeScale}
          options={TIME_SCALES}
          name={(scale) => `${scale}×`}
          onChange={setTimeScale}
        />
      )}
    </PlaytestLayout>
  );
}
