import { limits } from '@snake/core';
import type { ReactElement } from 'react';
import { RadioGroup } from '../../settings/radio-group';
import { fullEngine } from '../../twists/full-engine';
import { findTwistRule } from '../../words/twist-rule';
import { useWords } from '../../words/use-words';
import { sizeOf } from '../draft/draft';
import { findPieceKind, PIECE_KINDS } from '../draft/piece-kinds';
import { clearBoard, flipBoard, resizeBoard } from '../draft/transform-board';
import type { Tool } from '../draft/stroke';
import { focusDrawingBoard } from '../drawing/focus-drawing-board';
import { MIRROR_MODES, pickTool, useToolSettings } from '../drawing/tool-settings';
import { editDraft } from '../my-levels/editor-store';
import { EditorIcon } from '../images/editor-icon';
import { TileImage } from '../images/tile-image';
import { storePieceDirections } from '../preview/piece-directions';
import { EDITOR_WORDS } from '../words/editor-words';
import type { TabProps } from './tab-props';
import { IntegerField } from './integer-field';

/** The mirror twist places its own pivot, so there is no tool for that piece. */
const OFFERED = PIECE_KINDS.filter(({ name }) => name !== 'pivot');

const PIECE_TOOLS = [
  ...OFFERED.filter(({ harmful }) => !harmful),
  ...OFFERED.filter(({ harmful }) => harmful),
].map(({ name, nameIn }) => ({ tool: { kind: name }, nameIn }));

function pick(tool: Tool): void {
  pickTool(tool);
  focusDrawingBoard();
}

function Pieces(): ReactElement {
  const words = useWords(EDITOR_WORDS);
  const { tool: chosen } = useToolSettings();
  const twist = typeof chosen === 'object' && findPieceKind(chosen.kind)!.twist;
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
            <TileImage content={tool} />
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
  const { mirror } = useToolSettings();
  const size = sizeOf(level.draft);
  return (
    <>
      <Pieces />
      <RadioGroup
        legend={words.mirror}
        value={mirror}
        options={Object.keys(MIRROR_MODES) as (typeof mirror)[]}
        name={(option) => words.mirrors[option]}
        onChange={(mirror) => useToolSettings.setState({ mirror })}
      />
      <fieldset className="field">
        <legend>{words.wholeBoard}</legend>
        <div className="numbers">
          {(['cols', 'rows'] as const).map((side) => (
            <IntegerField
              key={side}
              label={words[side]}
              value={size[side]}
              min={limits.minSide}
              max={limits.maxSide}
              onChange={(cells) =>
                editDraft((draft) => resizeBoard(draft, { ...size, [side]: cells }), side)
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
            onClick={() => editDraft((draft) => flipBoard(storePieceDirections(draft), axis))}
          >
            <EditorIcon name={axis} />
            {words.flips[axis]}
          </button>
        ))}
        <button className="button" onClick={() => editDraft(clearBoard)}>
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
