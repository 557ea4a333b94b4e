import { valueAt } from '../../lib/records';
import { readEntry } from '../read/entry';
import { writeEntry } from '../read/write';
import { compare } from '../translation/compare';
import type { Pair } from '../translation/schema';
import { sentencesIn } from '../translation/sentences';
import { writeTranslation } from '../translation/write';
import { contentFolder, fileWith, siteWith, type Files } from './content-folder';

export const arabic = { code: 'ar', name: 'العربية', locale: 'ar-SA', direction: 'rtl' };

/** An English file and a current translation, which is in English but for `words` and `body`. */
export function pair(file: string, english: string, words: object = {}, body?: string): Files {
  const entry = readEntry(file, english).entry!;
  const { rows } = compare(entry, inArabic());
  const sentences = rows.map((row) => {
    const { text, place, link } = row;
    const given = text.path.length > 0 ? valueAt(words, text.path) : body;
    const parts = given ? sentencesIn({ ...text, english: [given].flat().join('\n') }) : [];
    const part = parts[rows.filter((each) => each.text === text).indexOf(row)];
    const usual = row.state === 'missing' ? row.english : row.translation;
    return { place, link, english: row.english, translation: part?.english ?? usual };
  });
  return { [file]: english, [`ar/${file}`]: writeTranslation(entry, inArabic(sentences)) };
}

export const drill = {
  title: 'Drill',
  description: 'A drill for ${clients} clients.',
  sections: [
    {
      type: 'links',
      heading: 'Next',
      items: [
        { label: 'About', link: '/about' },
        { label: 'Terms', link: '/terms' },
      ],
    },
    { type: 'stats', items: [{ number: '${clients}', label: 'Clients', icon: 'mail' }] },
  ],
};

export const drillInArabic = {
  title: 'تمرين',
  description: 'تمرين لدى ${clients} عميلا.',
  sections: [
    { type: 'links', heading: 'التالي', items: [{ label: 'من نحن' }, { label: 'الشروط' }] },
    { type: 'stats', items: [{ label: 'عميل' }] },
  ],
};

export const drillFile = 'services/drill.md';

/** A site with Arabic on, in which the drill and the About page are translated. */
export const bilingualFolder = (changes: Files = {}): string =>
  contentFolder({
    'site.md': siteWith({ languages: [arabic] }),
    ...pair('pages/about.md', fileWith('pages/about.md')),
    ...pair(drillFile, writeEntry(drill, ''), drillInArabic),
    ...changes,
  });

export const inArabic = (sentences: Pair[] = []) => ({
  language: 'ar',
  words: { translation: 'reviewed' as const, sentences },
});
