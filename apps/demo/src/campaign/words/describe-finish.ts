import type { Stage } from '../../stages/stage';
import type { StageResult } from '../../stages/stars';
import type { CampaignWords } from './campaign-words';

/** What finishing a stage requires, and how far a game has got. */
interface FinishStatus {
  name: string;
  figure?: string;
  /** From 0 to 1. */
  progress: number;
}

/** How many foods a stage requires, if it counts them. */
export function getFoodGoal({ quota, options }: Stage): number | undefined {
  return quota ?? options.goal ?? undefined;
}

export function describeFinish(
  stage: Stage,
  result: StageResult,
  words: CampaignWords,
): FinishStatus {
  const { finished, eaten, stats } = result;
  const goal = getFoodGoal(stage);
  if (!goal) return { name: words.finish, progress: 0 };
  const foods = { figure: `${eaten} / ${goal}`, progress: eaten / goal };

  if (stage.quota) {
    const limit = stage.options.timeLimitMs! / 1000;
    const seconds = Math.floor(stats.time / 1000);
    const name = words.eatAndLast(goal, limit);
    const progress = Math.min(foods.progress, seconds / limit);
    // Show the foods until there are enough, and then the time.
    const figure = eaten < goal ? foods.figure : words.inSeconds(`${seconds} / ${limit}`);
    return { name, figure, progress };
  }

  const canOutlast = stage.rivals.length > 0 && !stage.options.twists?.includes('peaceful');
  if (!canOutlast) return { name: words.finish, ...foods };
  const name = words.eatOrOutlast(goal);
  return finished && eaten < goal
    ? { name, figure: words.outlasted, progress: 1 }
    : { name, ...foods };
}
