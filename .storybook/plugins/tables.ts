import { join } from 'node:path';
import ts from 'typescript';
import type { Plugin } from 'vite';
import { root } from '../../scripts/set-up.mjs';
import { readFields } from './read-fields.ts';

const ID = 'virtual:tables';
const TABLES = join(root, '.storybook/tables/tables.ts');
const LIBRARY = join(root, 'packages/react/src/index.ts');

function writeModule(): string {
  const { config } = ts.readConfigFile(join(root, 'tsconfig.json'), ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, root);
  const program = ts.createProgram([TABLES], { ...options, types: [] });
  const checker = program.getTypeChecker();
  const exportsOf = (file: string): ts.Symbol[] =>
    checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)!)!);

  const tables = checker
    .getDeclaredTypeOfSymbol(exportsOf(TABLES)[0]!)
    .getProperties()
    .map((table) => [table.name, readFields(checker, checker.getTypeOfSymbol(table))]);
  const descriptions = exportsOf(LIBRARY).map((it) => [
    it.name,
    ts.displayPartsToString(checker.getAliasedSymbol(it).getDocumentationComment(checker)),
  ]);
  return `
    export const tables = ${JSON.stringify(Object.fromEntries(tables))};
    export const descriptions = ${JSON.stringify(Object.fromEntries(descriptions))};`;
}

/**
 * Reads the props tables from the library's types. Storybook's own readers stop at a type's name,
 * so they would give `food` no fields and `twists` no values.
 */
export function tablesPlugin(): Plugin {
  return {
    name: 'snake:tables',
    resolveId: (id) => (id === ID ? `\0${ID}` : null),
    load: (id) => (id === `\0${ID}` ? writeModule() : null),
  };
}
