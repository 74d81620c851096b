import { useMemo, useState } from 'react';
import { create } from 'zustand';
import { convertBoard } from '../conversion/convert-board';
import { guessMeanings } from '../conversion/guess-meanings';
import { splitBoard, type PastedBoard } from '../conversion/split-board';
import { isLevelSymbol, type SymbolMeanings } from '../conversion/symbols';
import type { Draft } from '../draft/draft';
import { applyText } from '../text/apply-text';
import { findTextError } from '../text/text-error';

/** True if the last change to the level text was a keystroke, and not a paste. */
export const useIsTyping = create(() => false);

/** A text that isn't a level yet, the user's answers so far, and the draft that they produce. */
export interface Conversion {
  board: PastedBoard;
  /** For each symbol, the answer or else the guess. The most frequent symbol comes first. */
  meanings: SymbolMeanings;
  dropsHeaders: boolean;
  result: Draft;
  /** False while an edit in the editor's own symbols is half typed, when a preview would distract. */
  isPreviewed: boolean;
  setMeaning(symbol: string, meaning: string): void;
  setDropsHeaders(dropsHeaders: boolean): void;
}

/**
 * Offers a conversion for any text that can't be read as a level. Answers about foreign symbols are
 * kept between pastes, since the next board probably comes from the same game.
 */
export function useConversion(draft: Draft): Conversion | undefined {
  const isTyping = useIsTyping();
  const [dropsHeaders, setDropsHeaders] = useState(true);
  const [answers, setAnswers] = useState<SymbolMeanings>(new Map());

  const guessed = useMemo(() => {
    if (!draft.text?.trim() || !findTextError(draft)) return undefined;
    const board = splitBoard(draft.text, dropsHeaders);
    return { board, guesses: guessMeanings(board, draft) };
  }, [draft, dropsHeaders]);

  if (!guessed && [...answers.keys()].some(isLevelSymbol)) {
    setAnswers(new Map([...answers].filter(([symbol]) => !isLevelSymbol(symbol))));
  }

  return useMemo(() => {
    if (!guessed) return undefined;
    const { board, guesses } = guessed;
    const meanings = new Map(
      Array.from(guesses, ([symbol, guess]) => [symbol, answers.get(symbol) ?? guess]),
    );
    return {
      board,
      meanings,
      dropsHeaders,
      result: applyText(draft, convertBoard(board, meanings)),
      isPreviewed: !isTyping || ![...meanings.keys()].every(isLevelSymbol),
      setMeaning(symbol, meaning) {
        useIsTyping.setState(false);
        setAnswers(new Map(answers).set(symbol, meaning));
      },
      setDropsHeaders,
    };
  }, [draft, guessed, answers, dropsHeaders, isTyping]);
}
