import { decodeReplay } from '@snake/core/replay';
import type { SnakeBoardProps } from '@snake/react';
import type { Args } from '@storybook/react-vite';
import { BOTS, seat } from './bots';
import { food, maze, speed } from './controls';

/** Puts each control's value where the board wants it, and drops those that aren't set. */
function nest(args: Args): Args {
  const nested: Args = {};
  for (const [name, value] of Object.entries(args)) {
    if (value === undefined || value === '') continue;
    const [group] = Object.entries({ food, speed, maze }).find(([, names]) => name in names) ?? [];
    if (group) nested[group] = { ...nested[group], [name]: value };
    else nested[name] = value;
  }
  return nested;
}

export function toProps(args: Args): SnakeBoardProps {
  const { bots, savedGame, ghost, ...props } = nest(args);
  return {
    ...props,
    bots: bots && seat(bots, props.snakes).map((bot) => (bot ? BOTS[bot]!() : null)),
    savedGame: savedGame && decodeReplay(savedGame),
    ghost: ghost && decodeReplay(ghost),
  };
}

export function toJsx(args: Args): string {
  const attributes = Object.entries(nest(args)).map(([name, value]) => {
    const json = JSON.stringify(value);
    if (name === 'bots') return `bots={[${seat(value, args.snakes).map(String).join(', ')}]}`;
    if (name === 'savedGame' || name === 'ghost') return `${name}={decodeReplay(${json})}`;
    return value === true
      ? name
      : /^"[\w -]*"$/.test(json)
        ? `${name}=${json}`
        : `${name}={${json}}`;
  });
  return ['<SnakeBoard', ...attributes].join('\n  ') + '\n/>';
}
