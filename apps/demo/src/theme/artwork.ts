import { candyTheme, cosmosTheme, mixedFruit, reefTheme } from '@snake/react';

/** What is made of pictures, which the first game loads without. */
export const artwork = {
  themes: { reef: reefTheme, candy: candyTheme, cosmos: cosmosTheme },
  fruit: mixedFruit,
};

export type Artwork = typeof artwork;
