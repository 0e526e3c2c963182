import type { ReactElement, ReactNode } from 'react';
import { useStyles } from './styles';
import css from './table.css?inline';

interface TableColumn<Row> {
  title: string;
  cell: (row: Row, index: number) => ReactNode;
  /** For numbers. */
  align?: 'end';
}

interface TableProps<Row> {
  label: string;
  columns: readonly TableColumn<Row>[];
  rows: readonly Row[];
}

/** Scrolls sideways where it does not fit, by keyboard too. */
export function Table<Row>({ label, columns, rows }: TableProps<Row>): ReactElement {
  useStyles(css);
  return (
    <div className="table-scroll" role="group" aria-label={label} tabIndex={0}>
      <table className="table">
        <thead>
          <tr>
            {columns.map(({ title, align }, column) => (
              <th key={column} scope="col" data-align={align}>
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={index}>
              {columns.map(({ cell, align }, column) => (
                <td key={column} data-align={align}>
                  {cell(row, index)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
