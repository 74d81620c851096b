import { useEffect, useState, type ReactElement } from 'react';
import { CoffeeGame } from './coffee-game';
// In your app, these two are requests to your server.
import { enterDraw, issueSeed } from './server';

export default function CoffeeCampaign(): ReactElement {
  const [seed, setSeed] = useState<string>();
  useEffect(() => void issueSeed().then(setSeed), []);
  if (!seed) return <p>Loading…</p>;

  return (
    <CoffeeGame
      key={seed}
      seed={seed}
      onEntry={enterDraw}
      onPlayAgain={() => issueSeed().then(setSeed)}
    />
  );
}
