import { useMemo, useState, type ReactElement } from 'react';
import { CodePanel } from '../../code-panel/code-panel';
import { CopyButton } from '../../controls/copy-button';
import { Icon } from '../../controls/icon';
import { linkToUrl, formatLink, formatReplayLink } from '../../links/link';
import { GameLink } from '../../navigation/game-link';
import { Switch } from '../../settings/switch';
import { applyTurnBasedPreferenceToSetup } from '../../storage/recent-links';
import { useWords } from '../../words/use-words';
import { updateLevelMetadata, useEditorStore } from '../my-levels/editor-store';
import type { SavedLevel } from '../my-levels/saved-levels';
import { findAuthorsBestWin } from '../my-levels/best-win';
import { draftToSetup } from '../setup/draft-to-setup';
import { EDITOR_WORDS } from '../words/editor-words';
import { ExportButton } from './export-button';
import type { TabProps } from './tab-props';

/** Many chat apps cut off messages that are longer than this. */
const LONG_LINK = 2000;

function Sharing({ level }: { level: SavedLevel }): ReactElement {
  const words = useWords(EDITOR_WORDS);
  const { isCopy } = useEditorStore();
  const [wantsProof, setWantsProof] = useState(true);
  const [showsCode, setShowsCode] = useState(false);
  const setup = useMemo(() => draftToSetup(level.draft, level.name), [level.draft, level.name]);
  const proof = useMemo(() => findAuthorsBestWin(level, setup), [level, setup]);
  const link = formatLink(setup);
  const address = linkToUrl(proof && wantsProof ? formatReplayLink('race', link, proof) : link);
  // The player's own turn-based preference applies when they play, but isn't put in the shared
  // link.
  const played = setup.turns ? setup : applyTurnBasedPreferenceToSetup(setup);

  function noteCode(): void {
    if (level.code !== setup.level) updateLevelMetadata({ code: setup.level });
  }

  return (
    <>
      <div className="actions" onClickCapture={noteCode}>
        <GameLink
          className="button primary"
          to={formatLink(played)}
          setupToRemember={isCopy ? undefined : played}
        >
          <Icon name="play" />
          {words.playLevel}
        </GameLink>
        <CopyButton text={address}>{words.copyLink}</CopyButton>
      </div>
      <small>{address.length > LONG_LINK ? words.longLink(address.length) : words.linkHint}</small>
      <Switch
        label={words.includeWin}
        hint={proof ? words.includeWinHint : words.noWinYet}
        checked={!!proof && wantsProof}
        disabled={!proof}
        onChange={setWantsProof}
      />
      <details
        className="level-code"
        onToggle={({ currentTarget }) => setShowsCode(currentTarget.open)}
      >
        <summary>{words.titles.code}</summary>
        {showsCode && <CodePanel setup={setup} />}
      </details>
    </>
  );
}

export function ShareTab({ level, isPlayable }: TabProps): ReactElement {
  const words = useWords(EDITOR_WORDS);
  return (
    <>
      {isPlayable ? (
        <Sharing level={level} />
      ) : (
        <p className="explanation">{words.fixErrorsFirst}</p>
      )}
      <ExportButton levels={[level]} name={level.name}>
        {words.exportOne}
      </ExportButton>
    </>
  );
}
