import { optionNames } from '@snake/core';
import type { ArgTypes } from '@storybook/react-vite';
import { tables } from 'virtual:tables';
import type { Field } from './field';
import type { Tables } from './tables';

/** Each field of these has a row and a control of its own. */
const OPENED = ['food', 'speed', 'maze'];

const CATEGORIES = ['rules', ...OPENED, 'running', 'look and input', 'callbacks'];

export interface Row {
  /** Its name among a story's args. Storybook drops a name with a dot from the address. */
  key: string;
  /** The prop that holds this field, if it isn't a prop itself. */
  parent?: string;
  field: Field;
  category?: string;
}

function isIn(table: keyof Tables, prop: string): boolean {
  return tables[table].some(({ name }) => name === prop);
}

export function isRule(prop: string): boolean {
  return optionNames.some((name) => name === prop);
}

export function isCallback(prop: string): boolean {
  return /^on[A-Z]/.test(prop);
}

function categoryOf(prop: string): string {
  if (OPENED.includes(prop)) return prop;
  if (isRule(prop)) return 'rules';
  if (isCallback(prop)) return 'callbacks';
  return isIn('SnakeGameOptions', prop) || prop === 'game' ? 'running' : 'look and input';
}

export function hasTable(name: string): name is keyof Tables {
  return name in tables;
}

export function rowsOf(table: keyof Tables): Row[] {
  const fields = tables[table];
  // Only a table with the rules in it is long enough to need headings.
  if (!isIn(table, 'preset')) return fields.map((field) => ({ key: field.name, field }));

  return CATEGORIES.flatMap((category) =>
    fields
      .filter(({ name }) => categoryOf(name) === category)
      .flatMap((field) => openRow({ key: field.name, field, category })),
  );
}

function openRow(row: Row): Row[] {
  const { name: parent, fields } = row.field;
  if (!OPENED.includes(parent)) return [row];
  return [
    { ...row, field: { ...row.field, shape: 'code', fields: [] } },
    ...fields.map((field) => ({ ...row, key: `${parent}-${field.name}`, parent, field })),
  ];
}

/** Markdown: a line for each field, or one line for a set of fields that are all alike. */
function listFields(fields: Field[], indent = ''): string {
  const [first] = fields;
  if (!first) return '';
  if (fields.every(({ type, description }) => type === first.type && !description)) {
    const names = fields.map(({ name, defaultValue }) =>
      defaultValue ? `**${name}** ${defaultValue}` : `**${name}**`,
    );
    return `\n${indent}- ${names.join(', ')} (each \`${first.type}\`)`;
  }
  return fields
    .map(({ name, type, description, fields: inner }) => {
      const line = `\n${indent}- **${name}** \`${type}\` ${description.replaceAll('\n', ' ')}`;
      return line + listFields(inner, `${indent}  `);
    })
    .join('');
}

/** A row as Storybook takes it, without its control. */
export function describeRow({ parent, field, category }: Row): ArgTypes[string] {
  const { name, description, type, defaultValue, fields } = field;
  return {
    name: parent ? `${parent}.${name}` : name,
    description: `${description}\n${listFields(fields)}`,
    table: {
      category,
      type: { summary: type },
      defaultValue: defaultValue ? { summary: defaultValue } : undefined,
    },
  };
}
