import { mkdirSync, writeFileSync } from 'node:fs';
import { cpus, totalmem } from 'node:os';
import { join } from 'node:path';
import { projectRoot } from '../lib/processes';
import { describeTarget, figure, type Figure, type Target, type Unit } from './figures';

export type Row = (string | Figure)[];

export interface Table {
  /** What was measured, and how. */
  method: string;
  columns: string[];
  rows: Row[];
  /** Every run's own figures. */
  samples: unknown;
}

export const measureColumns: string[] = ['Measure', 'Figure', 'Target'];

export function measureRow(name: string, value: number, unit: Unit, target?: Target): Row {
  return [name, figure(value, unit, target), target ? describeTarget(target, unit) : ''];
}

function formatCell(cell: string | Figure = ''): string {
  if (typeof cell === 'string') return cell;
  return cell.met === false ? `${cell.text} MISSED` : cell.text;
}

/** Markdown that is also readable in a terminal. */
export function formatTable({ method, columns, rows }: Table): string {
  const cells = [columns, ...rows].map((row) => columns.map((_, at) => formatCell(row[at])));
  const widths = columns.map((_, at) => Math.max(...cells.map((row) => row[at]?.length ?? 0)));
  const rule = widths.map((width) => '-'.repeat(width));
  const lines = cells
    .toSpliced(1, 0, rule)
    .map((row) => `| ${row.map((cell, at) => cell.padEnd(widths[at] ?? 0)).join(' | ')} |`);
  return `${method}\n\n${lines.join('\n')}`;
}

export function summarise(tables: Table[]): string {
  const verdicts = tables
    .flatMap(({ rows }) => rows.flat())
    .flatMap((cell) => (typeof cell === 'string' ? [] : (cell.met ?? [])));
  return `Targets met: ${verdicts.filter(Boolean).length} of ${verdicts.length}.`;
}

export function saveReport(name: string, table: Table): void {
  const folder = join(projectRoot, 'reports', 'bench');
  const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
  const machine = `${cpus().length} cores of ${cpus()[0]?.model}, ${memory}, Node ${process.version}`;
  const record = { date: new Date().toISOString(), machine, ...table };

  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, `${name}.json`), JSON.stringify(record, null, 2));
  writeFileSync(join(folder, `${name}.md`), `${formatTable(table)}\n\n${machine}.\n`);
}
