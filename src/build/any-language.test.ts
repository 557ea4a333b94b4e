import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { inAnotherLanguage, languages } from '../engine/testing/another-language';
import { standInPalette } from '../lib/palette';
import { folderWith, writeFiles } from '../server/testing/folder';
import { drawShareCard } from './post-build/share-card';
import { drawShareImages } from './post-build/share-images';
import { rehearse } from './testing/rehearse';

// Only a whole build makes the files of a logo and of an opening's picture.
const noLogo = { aspect: 1, hasName: false };

test.each(languages)(
  'the example builds in $name, with any sentences and files left untranslated',
  async (language, word) => {
    const root = folderWith({});
    const [content, directory] = [join(root, 'content'), join(root, 'public')];
    cpSync('example/content', content, { recursive: true });
    const seed = word.charCodeAt(0);
    const tosses = fc.sample(fc.noBias(fc.nat(3)), { seed, numRuns: 10_000 });
    writeFiles(
      content,
      inAnotherLanguage(content, [language, word], () => tosses.pop()! > 0),
    );

    const own = rehearse(content).pages.filter(({ view }) => view.head.html.lang === language.code);
    expect(own.length).toBeGreaterThan(20);
    const pages = own.map(({ view }) => ({
      file: '',
      view: {
        ...view,
        hero: { ...view.hero, picture: undefined },
        chrome: { ...view.chrome, logo: noLogo },
      },
    }));
    await drawShareImages({ directory, pages });
    expect(readdirSync(directory, { recursive: true }).length).toBeGreaterThan(20);
  },
  120_000,
);

test.each(['ltr', 'rtl'])(
  'a share image, %s, is drawn whatever unseen marks were pasted',
  async (dir) => {
    const text = [...'\u00ad\u180b\u200b\u200c\u200d\u200e\u200f\u202e\u2060\ufeff'].join(' a ');
    const words = { company: text, label: text, heading: text, host: 'acme.test' };
    const card = { ...words, lang: 'ar', dir, logo: noLogo, palette: standInPalette };
    expect((await drawShareCard(card)).length).toBeGreaterThan(1000);
  },
);
