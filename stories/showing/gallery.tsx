import { Description, Stories, Title } from '@storybook/addon-docs/blocks';
import type { ReactElement } from 'react';

/** A docs page with each story once, and no prop table: that is on the component's own page. */
export function Gallery(): ReactElement {
  return (
    <>
      <Title />
      <Description />
      <Stories title={<></>} />
    </>
  );
}
