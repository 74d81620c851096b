import type { ComponentProps, ReactElement } from 'react';

interface HighlightedTextAreaProps extends ComponentProps<'textarea'> {
  value: string;
  /** The offset of the character to highlight. */
  mark?: number;
}

/**
 * A text area that highlights one character. The highlight is on a hidden copy of the text behind
 * it.
 */
export function HighlightedTextArea({ mark, ...rest }: HighlightedTextAreaProps): ReactElement {
  const { value } = rest;
  const at = mark ?? value.length;
  // An error at the end of a line has no character, so a space is highlighted.
  const marked = value.slice(at, at + 1).replace('\n', '');
  return (
    <div className="highlighted-text">
      <div>
        <pre aria-hidden>
          {value.slice(0, at)}
          {mark !== undefined && <mark>{marked || ' '}</mark>}
          {value.slice(at + marked.length)}
          {'\n'}
        </pre>
        <textarea
          {...rest}
          aria-invalid={mark !== undefined}
          wrap="off"
          spellCheck={false}
          autoCapitalize="off"
          autoCorrect="off"
        />
      </div>
    </div>
  );
}
