import { countSnakes } from '@snake/core';
import { createRival } from '@snake/core/bots';
import { useState, type ReactElement } from 'react';
import { toOptions } from '../rules/options';
import { PlayScreen, type ScreenProps } from './play-screen';

/** A game in which bots steer every snake but the first. */
export default function RivalsScreen(props: ScreenProps): ReactElement {
  const { setup, race } = props.route;
  const [bots] = useState(() => {
    const length = countSnakes(race?.options ?? toOptions(setup));
    return Array.from({ length }, (_, player) => (player ? createRival(setup.skill) : null));
  });
  return <PlayScreen {...props} bots={bots} />;
}
