import type { ComponentProps, ReactElement } from 'react';

interface HighlightedTextAreaProps extends ComponentProps<'textarea'> {
  value: string;
  /** The offset of a character to mark. */
  mark?: number;
}

/** A text area can't style one character, so a copy of its text lies behind it to carry the mark. */
export function HighlightedTextArea({ mark, ...rest }: HighlightedTextAreaProps): ReactElement {
  const { value } = rest;
  const at = mark ?? value.length;
  // A fault at a line's end has no character of its own.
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
