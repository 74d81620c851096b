import { createEngine, defineTwist, type Cell, type Piece, type TwistEvent } from '@snake/core';
import { SnakeBoard } from '@snake/react';
import { useState, type ReactElement } from 'react';

function toPiece({ x, y }: Cell, label: string, next: string): Piece {
  const traits = { glyph: label, label, wanted: label === next, harmful: label !== next };
  return { x, y, kind: 'letter', traits };
}

const spell = defineTwist({
  name: 'acme/spell',
  version: 1,
  label: 'Eat the letters in order',
  options: { word: 'CAT' },
  pieces: { letter: { glyph: '?', label: 'the wrong letter' } },
  events: { found: { label: 'Found {letter}' } },
  onSetUp(game) {
    const letters = [...game.twistOptions.word];
    for (const each of letters) game.addPiece(toPiece(game.pickFoodCell()!, each, letters[0]!));
  },
  onTick(game) {
    const piece = game.piece(game.snake(0).head, 'letter');
    if (!piece) return;
    if (game.kind(piece).harmful) return game.kill(0, 'twist', 'letter');
    game.removePiece(piece);
    game.addScore(0, 1);
    game.emit('found', { letter: game.kind(piece).label });
    const next = [...game.twistOptions.word][game.snake(0).score];
    if (!next) return game.end(0);
    for (const rest of game.pieces()) game.addPiece(toPiece(rest, game.kind(rest).label, next));
  },
});
const rules = { engine: createEngine([spell]), twists: [spell.name], food: { count: 0 } };

export default function SpellingGame({ word = 'APPLE' }: { word?: string }): ReactElement {
  const [note, setNote] = useState('');
  const showLetter = ({ letter }: TwistEvent): void => setNote(`Last found: ${letter}`);
  return (
    <>
      <p>{`Spell ${word}. ${note}`}</p>
      <SnakeBoard {...rules} twistOptions={{ [spell.name]: { word } }} onTwistEvent={showLetter} />
    </>
  );
}
