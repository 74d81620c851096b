import { useState, type ReactElement } from 'react';

interface NumberFieldProps {
  label: string;
  value: number;
  min: number;
  max: number;
  onChange: (value: number) => void;
}

/** What is typed counts once it is entered or left, since the 2 of 25 is nobody's wish. */
export function NumberField({ label, value, onChange, ...range }: NumberFieldProps): ReactElement {
  const [typed, setTyped] = useState<string>();

  function commit(text: string | undefined): void {
    setTyped(undefined);
    if (text && +text !== value) onChange(+text);
  }

  return (
    <label className="number-field">
      {label}
      <input
        {...range}
        type="number"
        inputMode="numeric"
        value={typed ?? value}
        onChange={({ target, nativeEvent }) => {
          // A step of the spinner has no `inputType`, and is a whole wish.
          if ((nativeEvent as InputEvent).inputType) setTyped(target.value);
          else commit(target.value);
        }}
        onBlur={() => commit(typed)}
        onKeyDown={({ key }) => key === 'Enter' && commit(typed)}
      />
    </label>
  );
}
