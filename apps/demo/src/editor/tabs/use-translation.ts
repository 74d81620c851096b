import { useMemo, useState } from 'react';
import type { Draft } from '../draft/draft';
import { MAX_TEXT } from '../draft/limits';
import { findNotation, translate, type Meanings, type Notation } from '../text/notation';
import { readText } from '../text/read-text';

interface Answers {
  meanings: Meanings;
  dropsHeaders: boolean;
}

/** The questions about a text in another game's notation, and the draft that the answers so far give. */
export interface Translation extends Notation, Answers {
  result: Draft;
  answer(answers: Partial<Answers>): void;
}

/** Answers are kept, since the next board is likely to come from the same game. */
export function useTranslation(draft: Draft): Translation | undefined {
  const [answers, setAnswers] = useState<Answers>({ meanings: {}, dropsHeaders: true });
  return useMemo(() => {
    const { text } = draft;
    const { dropsHeaders } = answers;
    const notation = text && findNotation(text, dropsHeaders);
    if (!notation) return undefined;
    const meanings = { ...notation.guesses, ...answers.meanings };
    const result = readText(draft, translate(text, meanings, dropsHeaders).slice(0, MAX_TEXT));
    const answer = (given: Partial<Answers>): void =>
      setAnswers({ ...answers, ...given, meanings: { ...answers.meanings, ...given.meanings } });
    return { ...notation, meanings, dropsHeaders, result, answer };
  }, [draft, answers]);
}
