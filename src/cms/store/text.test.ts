import fc from 'fast-check';
import { folders } from '../../engine/kinds';
import { readEntry } from '../../engine/read/entry';
import { writeEntry } from '../../engine/read/write';
import { markdown, valueOf } from '../../engine/testing/arbitrary';
import { unsavedFile } from '../config/collections';
import { fixedFiles, identityOf, specOf } from '../files';
import { format } from '../format';
import { textToEdit, textToStore } from './text';

test.each([...fixedFiles, ...[...folders.keys()].map(unsavedFile)])(
  'any %s means the same after the editor',
  (file) => {
    const property = fc.property(valueOf(specOf(file)), markdown, (record, body) => {
      const source = textToStore(file, writeEntry(record, body));
      const edited = format.toFile(format.fromFile(textToEdit(file, source)));
      expect(readEntry(file, textToStore(file, edited, source)).entry).toEqual({
        ...identityOf(file),
        role: undefined,
        file,
        record,
        body,
      });
    });
    fc.assert(property, { seed: 4, numRuns: 10 });
  },
);
