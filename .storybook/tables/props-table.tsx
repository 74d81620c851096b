import { PureArgsTable } from '@storybook/addon-docs/blocks';
import type { ReactElement } from 'react';
import { tables } from 'virtual:tables';
import { describeRow, getTableRows } from './rows';
import type { Tables } from './tables';

/** Every label is a string, so this table has no types. */
function LabelsTable(): ReactElement {
  return (
    <table>
      <thead>
        <tr>
          <th>label</th>
          <th>default</th>
          <th>meaning</th>
        </tr>
      </thead>
      <tbody>
        {tables.Labels.map(({ name, defaultValue, description }) => (
          <tr key={name}>
            <td>
              <code>{name}</code>
            </td>
            <td>{defaultValue}</td>
            <td>{description}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The fields of one of the library's types, without controls. */
export function PropsTable({ of }: { of: keyof Tables }): ReactElement {
  if (of === 'Labels') return <LabelsTable />;
  const rows = Object.fromEntries(getTableRows(of).map((row) => [row.key, describeRow(row)]));
  return <PureArgsTable rows={rows} />;
}
