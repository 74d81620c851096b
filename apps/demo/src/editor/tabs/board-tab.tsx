import { limits } from '@snake/core';
import type { ReactElement } from 'react';
import { RadioGroup } from '../../settings/radio-group';
import { fullEngine } from '../../twists/full-engine';
import { findTwistRule } from '../../words/twist-rule';
import { useWords } from '../../words/use-words';
import { sizeOf } from '../draft/draft';
import { findKind, PIECE_KINDS } from '../draft/kinds';
import { clear, flip, resize } from '../draft/reshape';
import type { Tool } from '../draft/stroke';
import { showBoard } from '../easel/show-board';
import { MIRRORS, pickTool, useToolbox } from '../easel/toolbox';
import { editDraft } from '../library/desk';
import { EditorIcon } from '../pictures/editor-icon';
import { Tile } from '../pictures/tile';
import { settle } from '../review/settle';
import { EDITOR_WORDS } from '../words/editor-words';
import type { TabProps } from './tab-props';
import { WholeNumber } from './whole-number';

/** The mirror places its own centre. One that is drawn looks and acts just like a reflection. */
const OFFERED = PIECE_KINDS.filter(({ name }) => name !== 'pivot');

const PIECE_TOOLS = [
  ...OFFERED.filter(({ harmful }) => !harmful),
  ...OFFERED.filter(({ harmful }) => harmful),
].map(({ name, nameIn }) => ({ tool: { kind: name }, nameIn }));

function pick(tool: Tool): void {
  pickTool(tool);
  showBoard();
}

function Pieces(): ReactElement {
  const words = useWords(EDITOR_WORDS);
  const { tool: chosen } = useToolbox();
  const twist = typeof chosen === 'object' && findKind(chosen.kind)!.twist;
  return (
    <fieldset className="field">
      <legend>{words.pieces}</legend>
      <div className="pieces">
        {PIECE_TOOLS.map(({ tool, nameIn }) => (
          <button
            key={tool.kind}
            className="tool"
            aria-pressed={tool === chosen}
            onClick={() => pick(tool)}
          >
            <Tile subject={tool} />
            {nameIn(words.language)}
          </button>
        ))}
      </div>
      <small className="piece-rule">
        {twist
          ? `${words.twists[twist]}: ${findTwistRule(twist, words, fullEngine)}`
          : words.piecesHint}
      </small>
    </fieldset>
  );
}

export function BoardTab({ level }: TabProps): ReactElement {
  const words = useWords(EDITOR_WORDS);
  const { mirror } = useToolbox();
  const size = sizeOf(level.draft);
  return (
    <>
      <Pieces />
      <RadioGroup
        legend={words.mirror}
        value={mirror}
        options={Object.keys(MIRRORS) as (typeof mirror)[]}
        name={(option) => words.mirrors[option]}
        onChange={(mirror) => useToolbox.setState({ mirror })}
      />
      <fieldset className="field">
        <legend>{words.wholeBoard}</legend>
        <div className="numbers">
          {(['cols', 'rows'] as const).map((side) => (
            <WholeNumber
              key={side}
              label={words[side]}
              value={size[side]}
              min={limits.minSide}
              max={limits.maxSide}
              onChange={(cells) =>
                editDraft((draft) => resize(draft, { ...size, [side]: cells }), side)
              }
            />
          ))}
        </div>
      </fieldset>
      <div className="actions">
        {(['across', 'down'] as const).map((axis) => (
          <button
            key={axis}
            className="button"
            onClick={() => editDraft((draft) => flip(settle(draft), axis))}
          >
            <EditorIcon name={axis} />
            {words.flips[axis]}
          </button>
        ))}
        <button className="button" onClick={() => editDraft(clear)}>
          <EditorIcon name="bin" />
          {words.clearBoard}
        </button>
      </div>
      <details className="key-help">
        <summary>{words.keyboard}</summary>
        <dl>
          {words.keyHelp.map(([keys, effect]) => (
            <div key={keys}>
              <dt>
                <kbd>{keys}</kbd>
              </dt>
              <dd>{effect}</dd>
            </div>
          ))}
        </dl>
      </details>
    </>
  );
}
