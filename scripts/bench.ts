import { measureBuilds } from './bench/builds';
import { measureEditor } from './bench/editor';
import { measureEnquiries } from './bench/enquiries';
import { measureImport } from './bench/import';
import { measureLoad } from './bench/load';
import { readOptions } from './bench/options';
import { measurePages } from './bench/pages';
import { formatTable, saveReport, summarise, type Table } from './bench/report';
import { command } from './lib/processes';

const measure = {
  pages: measurePages,
  build: measureBuilds,
  server: measureLoad,
  enquiries: measureEnquiries,
  editor: measureEditor,
  import: measureImport,
};

command(async () => {
  const options = readOptions(process.argv.slice(2));
  const tables: Table[] = [];
  for (const part of options.parts) {
    const table = await measure[part](options);
    // Saved at once, so that a later part's failure loses nothing.
    saveReport(part, table);
    tables.push(table);
  }
  console.log(`\n${tables.map(formatTable).join('\n\n')}\n`);
  console.log(`${summarise(tables)} The figures of each run are in reports/bench/.`);
});
