import { isUtf8 } from 'node:buffer';
import Papa from 'papaparse';
import { Unreadable } from '../problem';
import { looseName } from '../wording';
import type { Redirect } from './match';

/** A rule as it was typed. */
export interface RedirectRow extends Redirect {
  line: number;
}

interface Row {
  cells: string[];
  line: number;
  hasBadQuotes: boolean;
}

interface Sheet {
  text: string;
  delimiter: string;
  rows: Row[];
  header: Row;
  /** The two columns' positions. */
  from: number;
  to: number;
}

function rowsIn(text: string, delimiter: string): Row[] {
  const rows: Row[] = [];
  let line = 1;
  // A file that two programs have added to can mix its line endings.
  Papa.parse<string[]>(text.replace(/\r*\n|\r/g, '\n'), {
    delimiter,
    newline: '\n',
    step({ data, errors }) {
      rows.push({ cells: data.map((cell) => cell.trim()), line, hasBadQuotes: errors.length > 0 });
      line += data.join('').split('\n').length;
    },
  });
  return rows;
}

const columnOf = (name: string, { cells }: Row): number => cells.map(looseName).indexOf(name);
const isHeader = (row: Row): boolean => columnOf('from', row) >= 0 && columnOf('to', row) >= 0;

function readSheet(bytes: Uint8Array): Sheet {
  if (!isUtf8(bytes) || bytes.includes(0)) {
    const message = 'This file is not UTF-8. In the spreadsheet, save it as "CSV UTF-8".';
    throw new Unreadable({ line: 1, message });
  }
  const typed = Buffer.from(bytes).toString();
  const text = typed.trim() ? typed : 'from,to\n';
  // Addresses can hold commas and semicolons, so only the header tells which one divides the cells.
  for (const delimiter of [',', ';', '\t', '|']) {
    const rows = rowsIn(text, delimiter);
    const header = rows.find(isHeader);
    if (!header) continue;
    const [from, to] = [columnOf('from', header), columnOf('to', header)];
    return { text, delimiter, rows, header, from, to };
  }
  const message = 'No row names the columns. Make the first row: from,to';
  throw new Unreadable({ line: 1, message });
}

/** The rules in redirects.csv. Throws `Unreadable` if they cannot be told apart. */
export function readRedirects(bytes: Uint8Array): RedirectRow[] {
  const { rows, header, delimiter, ...columns } = readSheet(bytes);
  return rows.flatMap((row) => {
    const { cells, line } = row;
    const [from = '', to = ''] = [cells[columns.from], cells[columns.to]];
    // Above the header is a title, or else a rule that sorting the sheet has put there.
    const isTitle = line < header.line && !/^(\/|https?:)/i.test(from);
    if (row.hasBadQuotes) {
      const message = 'A quotation mark in this row is not closed, or is in the middle of a cell.';
      throw new Unreadable({ line, message });
    }
    if (isTitle || isHeader(row) || !(from || to) || from.startsWith('#')) return [];
    if (cells.slice(header.cells.length).some(Boolean)) {
      const message = `This row has more cells than the header. Name each column, and put quotation marks around an address that holds "${delimiter}".`;
      throw new Unreadable({ line, message });
    }
    return { from, to, line };
  });
}

/** The file's text with `added` at its end, written as its own rows are. No bytes start a new file. */
export function withRedirects(bytes: Uint8Array | undefined, added: readonly Redirect[]): string {
  const { text, delimiter, header, ...columns } = readSheet(bytes ?? new Uint8Array());
  if (added.length === 0) return text;
  const [newline = '\n'] = /\r\n|\r|\n/.exec(text) ?? [];
  const rows = added.map(({ from, to }) =>
    header.cells.map((_, at) => ({ [columns.from]: from, [columns.to]: to })[at] ?? ''),
  );
  const ended = /[\r\n]$/.test(text) ? text : text + newline;
  return ended + Papa.unparse(rows, { delimiter, newline }) + newline;
}
