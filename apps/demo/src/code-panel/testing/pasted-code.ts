import * as core from '@snake/core';
import * as bots from '@snake/core/bots';
import * as replays from '@snake/core/replay';
import * as library from '@snake/react';
import * as twists from '@snake/react/twists';
import { createElement, type ReactElement } from 'react';
import * as jsxRuntime from 'react/jsx-runtime';
import { renderToString } from 'react-dom/server';
import ts from 'typescript';
import { expect } from 'vitest';

const MODULES: Record<string, object> = {
  '@snake/core': core,
  '@snake/core/bots': bots,
  '@snake/core/replay': replays,
  '@snake/react': library,
  '@snake/react/twists': twists,
  'react/jsx-runtime': jsxRuntime,
};

export function compile(code: string): () => ReactElement {
  const compilerOptions = { jsx: ts.JsxEmit.ReactJSX, module: ts.ModuleKind.CommonJS };
  const { outputText } = ts.transpileModule(code, { compilerOptions, fileName: 'game.tsx' });
  const exports: { Game?: () => ReactElement } = {};
  new Function('require', 'exports', outputText)((name: string) => MODULES[name], exports);
  return exports.Game!;
}

/** Compiles and renders generated code, and returns the element that its component makes. */
export function run(code: string): ReactElement {
  const Game = compile(code);
  expect(renderToString(createElement(Game))).toContain('<canvas');
  return Game();
}
