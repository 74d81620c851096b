import { useState, type MouseEvent, type PropsWithChildren, type ReactElement } from 'react';

/** An example's links lead to pages of the reader's app, so here they only say where. */
export function LinkCatcher({ children }: PropsWithChildren): ReactElement {
  const [address, setAddress] = useState<string | null>(null);

  function catchLink(event: MouseEvent): void {
    const link = (event.target as Element).closest('a[href]:not([download], [target])');
    if (!link || event.isDefaultPrevented()) return;
    event.preventDefault();
    setAddress(link.getAttribute('href'));
  }

  return (
    <div onClick={catchLink}>
      {children}
      {address !== null && (
        <p role="status" className="story-note">
          In your app, this link goes to {address}
        </p>
      )}
    </div>
  );
}
