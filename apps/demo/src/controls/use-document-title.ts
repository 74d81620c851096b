import { useEffect } from 'react';
import { useWords } from '../words/use-words';

/** Sets the title of the browser tab. Does nothing if `title` is `undefined`. */
export function useDocumentTitle(title: string | undefined): void {
  const { snake } = useWords();
  useEffect(() => {
    if (title) document.title = `${snake} · ${title}`;
  }, [snake, title]);
}
