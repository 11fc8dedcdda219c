import type { BlockOf } from '../tree.ts';
import { readPlaceholder, writePlaceholder } from './placeholder.ts';

type Table = BlockOf<'table'>;

export const hasHeaderRow = ({ rows }: Table) => rows[0]?.every((cell) => cell.header) ?? false;

const hasHeaderColumn = ({ rows }: Table) => rows.every((row) => row[0]?.header);

/** A comment for the line above a table that is not of the usual size and style. */
export function writeTableLook(table: Table): string | undefined {
  const fields = Object.entries(table.data).filter(([, value]) => value !== 'normal');
  if (hasHeaderColumn(table) && (table.rows.length > 1 || !hasHeaderRow(table)))
    fields.push(['header', 'column']);
  if (fields.length === 0) return undefined;
  return `<!--${writePlaceholder({ kind: 'table', data: Object.fromEntries(fields) })} -->`;
}

export function readTableLook(comment: string) {
  const placeholder = readPlaceholder(/^<!-- "([^"]*)" -->$/.exec(comment)?.[1] ?? '');
  return placeholder?.kind === 'table' ? placeholder.data : undefined;
}

export function withLook(table: Table, comment: string): Table {
  const { header, ...data } = readTableLook(comment) ?? {};
  const rows = table.rows.map((row) =>
    row.map((cell, column) => (header === 'column' && column === 0 ? { ...cell, header: true } : cell)),
  );
  return { ...table, rows, data };
}

/** Markdown has no way to mark a header cell outside the first row and column. */
export function hasStrayHeaders(table: Table): boolean {
  const [inRow, inColumn] = [hasHeaderRow(table), hasHeaderColumn(table)];
  return table.rows.some((row, top) =>
    row.some((cell, left) => cell.header && !(inRow && top === 0) && !(inColumn && left === 0)),
  );
}
