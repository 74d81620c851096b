import { useEffect } from 'react';
import { useWords } from '../words/use-words';

/** Names the browser's tab, unless the title is left out. */
export function useDocumentTitle(title: string | undefined): void {
  const { snake } = useWords();
  useEffect(() => {
    if (title) document.title = `${snake} · ${title}`;
  }, [snake, title]);
}
