import type { Meta } from '@storybook/react-vite';
import coffeeCampaign from '../coffee/coffee-campaign?story';
import shieldGame from '../shield/shield-game?story';
import tailwindDialog from '../tailwind/tailwind-dialog?story';
import brandTheme from './brand-theme?story';
import coreAlone from './core-alone?story';
import fiveLevels from './five-levels?story';
import heroBackground from './hero-background?story';
import loadingScreen from './loading-screen?story';
import notFoundPage from './not-found-page?story';
import ownRenderer from './own-renderer?story';
import ownScoreBar from './own-score-bar?story';
import reduxWithUndo from './redux-with-undo?story';
import spellingGame from './spelling-game?story';
import stateFromElsewhere from './state-from-elsewhere?story';
import translatedLabels from './translated-labels?story';

/** Each recipe is a whole file to copy. The code under it is the code that runs. */
export default {
  title: 'Recipes',
} satisfies Meta;

/** Give lost visitors something to do, with the mini board. */
export const NotFound = {
  ...notFoundPage,
  // In a frame of its own, or it would take the arrows from the whole docs page.
  parameters: {
    ...notFoundPage.parameters,
    docs: { ...notFoundPage.parameters!.docs, story: { inline: false, height: '540px' } },
  },
  name: 'A game on a 404 page',
};

/** The mini board fills a wait, and isn't taken away in the middle of a game. */
export const LoadingScreen = { ...loadingScreen, name: 'A loading screen' };

/** Your pictures, font and screens round a one-minute game, whose score a server can check. */
export const Coffee = { ...coffeeCampaign, name: 'A coffee campaign' };

/** With `fill`, the board covers its container. It stands still for people who ask for reduced motion. */
export const Hero = {
  ...heroBackground,
  parameters: {
    ...heroBackground.parameters,
    layout: 'fullscreen',
    width: 'none',
    docs: { ...heroBackground.parameters!.docs, story: { inline: false, height: '480px' } },
  },
  name: 'A hero background',
};

/** With `unstyled` and `classNames`, your classes decide. The board is fetched when it is first shown. */
export const Tailwind = { ...tailwindDialog, name: 'Tailwind in a dialog' };

/** Five meals clear a level. The next begins with your score and your length. */
export const FiveLevels = { ...fiveLevels, name: 'Five levels' };

/** The hook gives you the score and the controls. */
export const ScoreBar = {
  ...ownScoreBar,
  name: 'Your own score bar and buttons',
};

/** The hook runs the game, and you draw it. This one is SVG. */
export const Renderer = {
  ...ownRenderer,
  name: 'Your own renderer',
};

/** A power-up of your own: its rule, its look and its spoken line. The first shield is straight ahead. */
export const Shield = { ...shieldGame, name: 'Write a twist' };

/** The word is a twist option, and each letter is a piece with its own traits. */
export const Spelling = { ...spellingGame, name: 'A spelling game' };

/** The rules are a plain reducer, so they need nothing from `@snake/react`. */
export const CoreAlone = {
  ...coreAlone,
  name: 'The core alone in useReducer',
};

/** The store holds the state, and the board asks it for each change. Undo works after a death too. */
export const Redux = { ...reduxWithUndo, name: 'Redux with undo' };

/** A server holds the state and keeps the clock. The board only shows it, and sends your turns. */
export const Elsewhere = { ...stateFromElsewhere, name: 'State that comes from elsewhere' };

/** Each colour of a theme can be overridden by a `--snake-*` variable. */
export const CssVariables = {
  ...brandTheme,
  name: 'A theme from CSS variables',
};

/** `labels` holds every word that is shown or spoken. Korean comes with the library. */
export const TranslatedLabels = {
  ...translatedLabels,
  name: 'Translated labels',
};
