// Compiled without React's types, and with the package's declarations checked.
import '@snake/element';

const game = document.createElement('snake-game');
game.options = { preset: 'arcade', theme: { colors: { food: 'red' } } };
game.addEventListener('gameover', ({ detail }) => detail.score.toFixed());
game.addEventListener('click', ({ clientX }) => clientX.toFixed());
document.body.append(game);

// @ts-expect-error Not a preset.
game.options = { preset: 'chess' };
// @ts-expect-error A status is text.
game.addEventListener('statuschange', ({ detail }) => detail.score);
