import { useState, type MouseEvent, type PropsWithChildren, type ReactElement } from 'react';

/** An example's links point to pages that Storybook doesn't have, so a click only shows the address. */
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
