import {
  AnchorMdx,
  CodeOrSourceMdx,
  HeadersMdx,
  Markdown,
  Source,
  Unstyled,
} from '@storybook/addon-docs/blocks';
import {
  createElement,
  isValidElement,
  type ComponentProps,
  type ComponentType,
  type ReactElement,
} from 'react';
import { ErrorBoundary } from '../pages/error-boundary';
import { LinkCatcher } from '../pages/link-catcher';
import { PropsTable } from '../tables/props-table';
import type { LiveExample, PageContent } from './page-content';

type Language = ComponentProps<typeof Source>['language'];

/** The highlighter's names for the languages that it knows by another name. */
const LANGUAGES: Record<string, string> = { sh: 'bash', ts: 'typescript', js: 'jsx', mjs: 'jsx' };

/** The id that GitHub gives a heading, so that the same links work in both places. */
function slugify(heading: string): string {
  return heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, '')
    .replaceAll(' ', '-');
}

function Example({ of }: { of: LiveExample }): ReactElement {
  if (typeof of === 'string') {
    return (
      <iframe
        className="manual-frame"
        title="Example"
        src={`iframe.html?id=${of}`}
        loading="lazy"
      />
    );
  }
  return (
    <Unstyled>
      <div className="story">
        <ErrorBoundary>
          <LinkCatcher>{isValidElement(of) ? of : createElement(of as ComponentType)}</LinkCatcher>
        </ErrorBoundary>
      </div>
    </Unstyled>
  );
}

/** Shows a Markdown file of the repository, with links to Storybook's pages and with its examples running. */
export function ManualPage({ markdown, blocks, addresses }: PageContent): ReactElement {
  function CodeBlock({ index }: { index: string }): ReactElement {
    const { code, language, title, example } = blocks[Number(index)]!;
    return (
      <div className="manual-block">
        {title && <code>{title}</code>}
        <Source
          dark
          code={code}
          language={(LANGUAGES[language] ?? (language || 'text')) as Language}
        />
        {example && <Example of={example} />}
      </div>
    );
  }

  function Link({ href = '', children }: ComponentProps<'a'>): ReactElement {
    const address = addresses[href] ?? href;
    // The page is in a frame, which a link to another site or to an image must not replace.
    const target = /^(#|\.\/\?path=)/.test(address) ? '_self' : '_blank';
    return (
      <AnchorMdx href={address} target={target}>
        {children}
      </AnchorMdx>
    );
  }

  const overrides = {
    ...HeadersMdx,
    code: CodeOrSourceMdx,
    a: Link,
    img: ({ src = '', ...props }: ComponentProps<'img'>) => (
      <img src={addresses[src] ?? src} {...props} />
    ),
    CodeBlock,
    PropsTable,
  };
  return (
    <div className="manual">
      <Markdown options={{ overrides, slugify }}>{markdown}</Markdown>
    </div>
  );
}
