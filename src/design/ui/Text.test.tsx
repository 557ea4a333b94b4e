import { parse } from 'parse5';
import { renderToStaticMarkup } from 'react-dom/server';
import { describeField } from '../../content/schema/describe';
import { anySection } from '../../content/schema/sections';
import { composeEntry } from '../../engine/compose';
import { createSiteContext } from '../../engine/site-context';
import { loadContent } from '../../engine/read/load';
import { arabic, pair } from '../../engine/testing/bilingual';
import { contentFolder, fileWith, siteWith } from '../../engine/testing/content-folder';
import { everyEdition } from '../../engine/translation/editions';
import { withNewsletterBox } from '../../features/newsletter/ui/NewsletterBox';
import { Page } from '../layout/Page';

const hotline = '+44 (0)20 7123 4567';
const words = 'اتصل ${hotline}, or ${hotline}.';

/** A value with every field filled, and the hotline in each paragraph and main heading. */
function filled(spec, name = '') {
  if (spec.kind === 'group') {
    const fields = Object.entries(spec.fields).filter(
      ([, { kind, required }]) => kind !== 'image' || required,
    );
    return Object.fromEntries(fields.map(([key, field]) => [key, filled(field, key)]));
  }
  if (spec.kind === 'list') return [filled(spec.item, name)];
  if (spec.kind === 'text' || spec.kind === 'markdown' || name === 'heading') return words;
  const others = {
    choice: spec.options?.[0],
    count: spec.min,
    flag: true,
    link: '/',
    image: '/images/a.png',
    file: '/files/a.pdf',
  };
  if (name === 'from') return '/blog';
  return others[spec.kind] ?? 'Words';
}

/** For each place that shows the number, the addresses of the links around it. */
function linksAround(node, links = []) {
  if (node.nodeName === '#text') return /7123\s4567/.test(node.value) ? [links] : [];
  const href = node.nodeName === 'a' && node.attrs.find(({ name }) => name === 'href').value;
  return (node.childNodes ?? []).flatMap((child) =>
    linksAround(child, href ? [...links, href] : links),
  );
}

const sections = Object.entries(describeField(anySection).variants).filter(
  ([type]) => type !== 'image' && type !== 'pictureText',
);

describe.each(['en', 'ar'])('in %s', (language) => {
  const about = fileWith(
    'pages/about.md',
    {
      hero: { lead: words },
      sections: sections.map(([type, spec]) => ({ type, ...filled(spec) })),
    },
    `${words}\n\n- **${words}**\n\n[\${hotline}](\${hotlineLink})`,
  );

  test('the hotline can be dialled wherever it stands in a page', () => {
    const files = {
      'site.md': siteWith({ hotline, languages: [arabic] }),
      'files/a.pdf': '%PDF-1.4',
      ...pair('pages/about.md', about),
    };
    const entries = everyEdition(loadContent(contentFolder(files)).contentFiles);
    const entry = entries.find(
      (each) => each.route === '/about' && (each.language ?? 'en') === language,
    );
    const page = composeEntry(entry, createSiteContext(entries, { language }));
    const html = renderToStaticMarkup(withNewsletterBox(<Page page={page} />));
    const places = linksAround(parse(html));
    expect(places.length).toBeGreaterThan(sections.length * 2);
    expect(new Set(places.map(String))).toEqual(new Set(['tel:+442071234567']));
    // A parser would mend a link inside a link, and so hide it.
    expect(html).not.toMatch(/<a [^>]*>((?!<\/a>).)*<a /);
  });
});
