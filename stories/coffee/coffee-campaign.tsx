import type { ReactElement } from 'react';
import { checkEntry } from './check-entry';
import { CoffeeGame } from './coffee-game';
import type { Entry } from './screens';

/** Stands in for a request to your server, which believes the replay and never the page's score. */
async function sendEntry({ email, replay }: Entry): Promise<string> {
  const score = checkEntry(replay);
  return score === null ? "That game doesn't count." : `${email} is in the draw with ${score}.`;
}

export default function CoffeeCampaign(): ReactElement {
  return <CoffeeGame onEntry={sendEntry} />;
}
