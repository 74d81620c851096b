import { join } from 'node:path';
import ts from 'typescript';
import type { Plugin } from 'vite';
import { root } from '../../scripts/set-up.mjs';
import { readFields } from './read-fields.ts';

const ID = 'virtual:tables';
const TABLES = join(root, 'stories/showing/tables/tables.ts');

function readTables(): object {
  const { config } = ts.readConfigFile(join(root, 'tsconfig.json'), ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, root);
  const program = ts.createProgram([TABLES], { ...options, types: [] });
  const checker = program.getTypeChecker();
  const module = checker.getSymbolAtLocation(program.getSourceFile(TABLES)!)!;
  const tables = checker.getDeclaredTypeOfSymbol(checker.getExportsOfModule(module)[0]!);
  return Object.fromEntries(
    tables
      .getProperties()
      .map((table) => [table.name, readFields(checker, checker.getTypeOfSymbol(table))]),
  );
}

/**
 * Reads the props tables from the library's types. Storybook's own readers stop at a type's name,
 * so they would give `food` no fields and `twists` no values.
 */
export function tablesPlugin(): Plugin {
  return {
    name: 'snake:tables',
    resolveId: (id) => (id === ID ? `\0${ID}` : null),
    load: (id) => (id === `\0${ID}` ? `export default ${JSON.stringify(readTables())}` : null),
  };
}
