import { useMemo, useState } from 'react';
import type { Draft } from '../draft/draft';
import { MAX_TEXT_LENGTH } from '../draft/limits';
import {
  detectForeignBoard,
  convertForeignBoard,
  type SymbolMeanings,
  type ForeignBoard,
} from '../text/foreign-board';
import { applyText } from '../text/apply-text';

interface Answers {
  meanings: SymbolMeanings;
  dropsHeaders: boolean;
}

/**
 * A pasted board that needs converting, the user's answers so far, and the draft that they produce.
 */
export interface Conversion extends ForeignBoard, Answers {
  result: Draft;
  answer(answers: Partial<Answers>): void;
}

/** The answers are kept between pastes, since the next board probably comes from the same game. */
export function useConversion(draft: Draft): Conversion | undefined {
  const [answers, setAnswers] = useState<Answers>({ meanings: {}, dropsHeaders: true });
  return useMemo(() => {
    const { text } = draft;
    const { dropsHeaders } = answers;
    const notation = text && detectForeignBoard(text, dropsHeaders);
    if (!notation) return undefined;
    const meanings = { ...notation.guesses, ...answers.meanings };
    const result = applyText(
      draft,
      convertForeignBoard(text, meanings, dropsHeaders).slice(0, MAX_TEXT_LENGTH),
    );
    const answer = (given: Partial<Answers>): void =>
      setAnswers({ ...answers, ...given, meanings: { ...answers.meanings, ...given.meanings } });
    return { ...notation, meanings, dropsHeaders, result, answer };
  }, [draft, answers]);
}
