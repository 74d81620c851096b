import type { ReactElement } from 'react';
import { CopyButton } from '../controls/copy-button';
import { Icon } from '../controls/icon';
import { hashOf, linkTo } from '../links/link';
import { addressOf } from '../links/navigation';
import { useWords } from '../words/use-words';

/** What can be done with a finished game, given the link to its rules and its replay's text. */
export function ReplayActions({ rules, replay }: { rules: string; replay: string }): ReactElement {
  const words = useWords();
  return (
    <div className="actions">
      <a className="button" href={hashOf(linkTo('replay', rules, replay))}>
        <Icon name="play" />
        {words.watch}
      </a>
      <a className="button" href={hashOf(linkTo('race', rules, replay))}>
        <Icon name="ghost" />
        {words.race}
      </a>
      <CopyButton text={addressOf(linkTo('replay', rules, replay))}>{words.copyLink}</CopyButton>
    </div>
  );
}
