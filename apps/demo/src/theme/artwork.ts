import { candyTheme, cosmosTheme, mixedFruit, reefTheme } from '@snake/react';

/** The themes and food that use images. They load on demand. */
export const artwork = {
  themes: { reef: reefTheme, candy: candyTheme, cosmos: cosmosTheme },
  fruit: mixedFruit,
};

export type Artwork = typeof artwork;
