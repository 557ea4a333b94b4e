import fc from 'fast-check';
import { movesIn } from '../moves';
import { inEnglish, isolateFigures, withoutIsolates } from '../../content/language/isolate';
import { servicesOf } from '../../features/forms/fields';
import { composeRelayContent } from '../../server/relay-content';
import { composeEntry, routesByLanguageIn } from '../compose';
import { createSiteContext } from '../site-context';
import { loadContent } from '../read/load';
import { writeEntry } from '../read/write';
import {
  arabic,
  bilingualFolder,
  drill,
  drillFile,
  drillInArabic,
  pair,
} from '../testing/bilingual';
import { fileWith, siteWith } from '../testing/content-folder';
import { everyEdition, inLanguage } from './editions';
import { writeTranslation } from './write';

const entriesWith = (changes) => everyEdition(loadContent(bilingualFolder(changes)).contentFiles);

function pageAt(code, route, changes = {}) {
  const entries = entriesWith(changes);
  const listed = inLanguage(code, entries);
  const entry = listed.find((each) => each.route === route);
  const siteContext = createSiteContext(entries, {
    language: code,
    routesByLanguage: routesByLanguageIn(entries),
  });
  return entry && composeEntry(entry, siteContext, { listed });
}

const alternatesOf = ({ head }) =>
  Object.fromEntries(
    head.links.flatMap(({ hrefLang, href }) => (hrefLang ? [[hrefLang, href]] : [])),
  );

const withServices = (form) => ({ ...form, services: servicesOf(form) });

test('a translation gives the words, and the English the links, icons and figures', () => {
  expect(pageAt('ar', '/services/drill')).toMatchObject({
    route: '/ar/services/drill',
    title: 'تمرين',
    hero: { lead: 'تمرين لدى \u206650+\u2069 عميلا.' },
    head: {
      html: { lang: 'ar', dir: 'rtl' },
      meta: expect.arrayContaining([
        { name: 'description', content: 'تمرين لدى \u206650+\u2069 عميلا.' },
      ]),
    },
    sections: [
      // The terms have no translation, so their link leads to the English.
      {
        items: [
          { label: 'من نحن', link: '/ar/about' },
          { label: 'الشروط', link: '/terms' },
        ],
      },
      { items: [{ number: '50+', label: 'عميل', icon: 'mail' }] },
    ],
  });
});

test('each version names every version, and switches to the other', () => {
  const [english, translated] = ['en', 'ar'].map((code) => pageAt(code, '/about'));
  const versions = {
    en: 'https://acme.test/about',
    ar: 'https://acme.test/ar/about',
    'x-default': 'https://acme.test/about',
  };
  expect([english, translated].map(alternatesOf)).toEqual([versions, versions]);
  expect(translated.head.links).toContainEqual({ rel: 'canonical', href: versions.ar });
  expect(english.chrome.languages).toEqual([{ code: 'ar', label: 'العربية', link: '/ar/about' }]);
  expect(translated.chrome.languages).toEqual([{ code: 'en', label: 'English', link: '/about' }]);
});

test('a page with no translation is not offered, and is listed in English', () => {
  const added = { 'services/new.md': fileWith('services/new.md') };
  const english = pageAt('en', '/services/new', added);
  expect([english.chrome.languages, alternatesOf(english)]).toEqual([[], {}]);
  expect(pageAt('ar', '/services/new', added)).toBeUndefined();
  expect(pageAt('ar', '/about', added).chrome.services).toEqual([
    { label: 'تمرين', link: '/ar/services/drill' },
    { label: inEnglish('services/new.md'), link: '/services/new' },
  ]);
});

test('one setting turns the language off', () => {
  const off = { 'site.md': siteWith({ languages: [{ ...arabic, offered: false }] }) };
  expect(entriesWith(off).filter(({ language }) => language)).toEqual([]);
  expect(pageAt('en', '/about', off).chrome.languages).toEqual([]);
});

test('a third language needs only its setting and its files', () => {
  const french = { code: 'fr', name: 'Français', locale: 'fr-FR', direction: 'ltr' };
  const files = {
    'site.md': siteWith({ languages: [arabic, french] }),
    'fr/pages/about.md': writeEntry(
      { sentences: [{ english: 'pages/about.md', translation: 'À propos' }] },
      '',
    ),
  };
  const page = pageAt('fr', '/about', files);
  expect(page).toMatchObject({
    route: '/fr/about',
    title: 'À propos',
    head: { html: { lang: 'fr', dir: 'ltr' } },
  });
  expect(page.chrome.languages.map(({ link }) => link)).toEqual(['/about', '/ar/about']);
});

const [links, stats] = drill.sections;
const withLinks = (items) => ({ sections: [{ ...links, items }, stats] });

const [about, terms] = links.items;

test.each([
  ['a changed link', withLinks([about, { ...terms, link: '/privacy' }]), ['من نحن', 'الشروط']],
  [
    'a new item',
    withLinks([{ label: 'Home', link: '/' }, about, terms]),
    [inEnglish('Home'), 'من نحن', 'الشروط'],
  ],
  [
    'a move beside a rewording',
    { title: 'Fire drill', ...withLinks([terms, about]) },
    ['الشروط', 'من نحن'],
  ],
  ['a move of sections', { sections: [stats, links] }, ['من نحن', 'الشروط']],
])(
  'after %s in the English, the page stays and each item has its own words',
  (_, change, labels) => {
    const { title, sections } = pageAt('ar', '/services/drill', {
      [drillFile]: writeEntry({ ...drill, ...change }, ''),
    });
    const { items } = sections.find(({ type }) => type === 'links');
    expect([title, items.map(({ label }) => label)]).toEqual(['تمرين', labels]);
  },
);

test('a new sentence is marked as English, and has the English figures', () => {
  const figures = [{ name: 'clients', value: '2 dozen', claim: 'Clients.' }];
  const page = pageAt('ar', '/services/drill', {
    ...pair('site.md', siteWith({ languages: [arabic], figures }), {
      figures: [{ name: 'clients', value: 'دزينتان' }],
    }),
    [drillFile]: writeEntry(
      { ...drill, hero: { lead: 'For ${clients}.' } },
      '## New\n\n- **For** ${clients}',
    ),
  });
  expect(page.hero.lead).toBe(inEnglish('For 2 dozen.'));
  expect(page.sections.at(-1).prose).toEqual({
    headings: [{ id: 'new', text: inEnglish('New') }],
    html: '<h2 id="new"><span lang="en" dir="ltr">New</span></h2>\n<ul>\n<li><span lang="en" dir="ltr"><strong>For</strong> 2 dozen</span></li>\n</ul>',
  });
});

test('a translated heading answers to its English anchor too', () => {
  const files = pair(
    drillFile,
    writeEntry(drill, '## Next\n\n## *Our* fees'),
    drillInArabic,
    '## بعد\n\n## الأتعاب',
  );
  const { sections } = pageAt('ar', '/services/drill', files);
  expect(sections[0]).toMatchObject({ id: 'التالي', englishId: 'next' });
  expect(sections.at(-1).prose.html).toBe(
    '<h2 id="بعد"><span id="next-1"></span>بعد</h2>\n<h2 id="الأتعاب"><span id="our-fees"></span>الأتعاب</h2>',
  );
});

test('a banner for another emergency does not take the old one’s translation', () => {
  const site = (text) => siteWith({ languages: [arabic], banner: { text } });
  const files = pair('site.md', site('Patch your gateway now'), { banner: { text: 'حدّث بوابتك' } });
  const bannerWith = (changes) =>
    pageAt('ar', '/about', { ...files, ...changes }).chrome.banner.text;
  expect(bannerWith({})).toBe('حدّث بوابتك');
  expect(bannerWith({ 'site.md': site('Our phones are down') })).toBe(
    inEnglish('Our phones are down'),
  );
});

test('links in Markdown stay in the language, and code stays as typed', () => {
  const body = 'اقرأ [عنا](/about#team) أو [الشروط](/terms) بنسبة 99.9% `شفرة 50+`';
  const files = pair(drillFile, writeEntry(drill, 'Words.'), drillInArabic, body);
  expect(pageAt('ar', '/services/drill', files).sections.at(-1).prose.html).toBe(
    '<p>اقرأ <a href="/ar/about#team">عنا</a> أو <a href="/terms">الشروط</a> بنسبة <bdi dir="ltr">99.9%</bdi> <code>شفرة 50+</code></p>',
  );
});

test('a legal page opens by saying that the English governs, and links to it', () => {
  const legalTranslation = { notice: 'يُعتد بالإنجليزية <b>', original: 'الأصل' };
  const files = {
    ...pair('interface.md', fileWith('interface.md'), { legalTranslation }),
    ...pair('legal/terms.md', fileWith('legal/terms.md', {}, 'Terms.'), {}, 'الشروط.'),
  };
  expect(pageAt('ar', '/terms', files).sections[0].prose.html).toMatch(
    /^<p class="notice">\s*يُعتد بالإنجليزية &lt;b&gt; <a href="\/terms" hreflang="en">الأصل<\/a>/,
  );
  expect(pageAt('en', '/terms', files).sections[0].prose.html).toBe('<p>Terms.</p>');
});

test('a post has a Gregorian date, and its old addresses move with it', () => {
  const post = fileWith('blog/news.md', { date: '2027-03-01', oldAddresses: ['/blog/old'] });
  const files = {
    ...pair('pages/blog.md', fileWith('pages/blog.md')),
    ...pair('blog/news.md', post),
  };
  expect(pageAt('ar', '/blog', files).featureData.posts).toMatchObject([
    { link: '/ar/blog/news', date: '1 مارس 2027' },
  ]);
  expect(movesIn(entriesWith(files))).toContainEqual({
    from: '/ar/blog/old',
    to: '/ar/blog/news',
    page: '/blog/news',
  });
});

test("the form's options keep their English values, and a figure its own wording", () => {
  const figures = [{ name: 'clients', value: '2 dozen', claim: 'Clients.' }];
  const { translations } = composeRelayContent(
    entriesWith({
      ...pair('site.md', siteWith({ languages: [arabic], figures }), {
        figures: [{ name: 'clients', value: 'دزينتان' }],
      }),
      ...pair('form.md', fileWith('form.md', { services: ['Red Team'] }), {
        services: ['الفريق الأحمر'],
        promise: '${clients}',
      }),
    }),
  );
  expect(withServices(translations.ar.form)).toMatchObject({
    services: [{ label: 'الفريق الأحمر', value: 'red-team' }],
    promise: 'دزينتان',
    endpoint: '/api/contact?language=ar',
  });
});

test('options that the English has moved or added keep their own words and values', () => {
  const form = (services) => fileWith('form.md', { services });
  const { translations } = composeRelayContent(
    entriesWith({
      ...pair('form.md', form(['Audit', 'Red Team']), {
        services: ['تدقيق', 'الفريق الأحمر'],
        submit: 'أرسل',
      }),
      'form.md': form(['Red Team', 'Cloud', 'Audit']),
    }),
  );
  expect(withServices(translations.ar.form)).toMatchObject({
    services: [
      { label: 'الفريق الأحمر', value: 'red-team' },
      { label: inEnglish('Cloud'), value: 'cloud' },
      { label: 'تدقيق', value: 'audit' },
    ],
    submit: 'أرسل',
  });
});

test.each([
  ['اتصل على +44 20–7946–0999', 'اتصل على [+44\u00a020–7946–0999]'],
  ['اتصل على +44 20 7946 0999.', 'اتصل على [+44\u00a020\u00a07946\u00a00999].'],
  ['أكثر من 1,500+ و99.9%', 'أكثر من [1,500+] و[99.9%]'],
  ['في 2027-01-11 خلال 24 ساعة', 'في [2027-01-11] خلال 24 ساعة'],
  ['ضوابط ECC-2:2024 وCVE-2024-3400', 'ضوابط ECC-2:2024 وCVE-2024-3400'],
  ['نموذج 8-K و .NET وC++ وC#.', 'نموذج [8-K] و [.NET] و[C++] و[C#].'],
  ['انتهى.Next وCtrl+C', 'انتهى.Next وCtrl+C'],
  ['مراجعة strcpy() في C++', 'مراجعة [strcpy()] في [C++]'],
  ['لماذا (eval()) خطرة؟', 'لماذا ([eval()]) خطرة؟'],
  ['في Visual C++، ثم rm -rf /tmp/.', 'في [Visual C++]، ثم [rm -rf /tmp/].'],
  [
    'اقرأ /etc/passwd و~/.ssh و C:\\Temp\\ و ../a',
    'اقرأ [/etc/passwd] و[~/.ssh] و [C:\\Temp\\] و [../a]',
  ],
  ['مرر --force أو $HOME أو <script>', 'مرر [--force] أو [$HOME] أو [<script>]'],
  ['من 2.x إلى 3.0.0-rc1 أو 4.7.1.', 'من [2.x] إلى [3.0.0-rc1] أو 4.7.1.'],
  ['عبر WhatsApp +44 20 7946', 'عبر WhatsApp [+44\u00a020\u00a07946]'],
  ['مركز (SOC) وTCP/بروتوكول/UDP في {count}', 'مركز (SOC) وTCP/بروتوكول/UDP في {count}'],
  ['/ar/blog/أمن', '/ar/blog/أمن'],
  ['مرة \u2066eval()\u2069', 'مرة [eval()]'],
  ['500+ in English', '500+ in English'],
])('figures in "%s" keep their order', (text, marked) => {
  expect(
    isolateFigures(text)
      .replace(/\u2066/g, '[')
      .replace(/\u2069/g, ']'),
  ).toBe(marked);
});

test.each([
  ['لماذا eval()', 'لماذا <bdi dir="ltr">eval()</bdi>'],
  ['لماذا {#other}', 'لماذا'],
  ['', '<span lang="en" dir="ltr">Why</span>'],
])('a heading keeps its typed id when its translation is "%s"', (translation, shown) => {
  const english = fileWith('pages/keys.md', {}, '## Why {#rotate}');
  const { sections } = pageAt('ar', '/keys', {
    'pages/keys.md': english,
    'ar/pages/keys.md': writeEntry(
      { translation: 'reviewed', sentences: [{ english: 'Why', translation }] },
      '',
    ),
  });
  expect(sections[0].prose.html).toBe(`<h2 id="rotate">${shown}</h2>`);
  expect(sections[0].prose.headings).toEqual([
    { id: 'rotate', text: expect.not.stringContaining('{') },
  ]);
});

test('isolating figures changes no visible character', () => {
  const text = fc.string({ unit: fc.constantFrom(...'ع 0159+%-.,(a') });
  fc.assert(
    fc.property(text, (typed) => withoutIsolates(isolateFigures(typed)) === typed),
    { seed: 1 },
  );
});

test('a translated list of services has the rest too, marked as English', () => {
  const overview = { sections: [{ type: 'services', heading: 'All' }] };
  const { sections } = pageAt('ar', '/services', {
    ...pair('pages/services.md', fileWith('pages/services.md', overview)),
    'services/audit.md': fileWith('services/audit.md', { title: 'Audit by ${company}' }),
  });
  expect(sections[0].items).toMatchObject([
    {
      title: inEnglish('Audit by Acme Defence'),
      link: '/services/audit',
      prompt: expect.any(String),
    },
    { title: 'تمرين', link: '/ar/services/drill', prompt: undefined },
  ]);
});

test('a translated list leads to the English one while that has more', () => {
  const person = (name) => pair(`people/${name}.md`, fileWith(`people/${name}.md`));
  const team = { ...pair('lists/team.md', fileWith('lists/team.md')), ...person('ada') };
  const linksWith = (files) =>
    pageAt('ar', '/team', { ...team, ...files }).hero.actions?.map(({ link }) => link);
  expect(linksWith(person('bo'))).toBeUndefined();
  expect(linksWith({ 'people/bo.md': fileWith('people/bo.md') })).toEqual(['/team']);
});

test.each([
  ['legal/terms.md', '/terms', false],
  ['pages/breach-deadlines.md', '/breach-deadlines', false],
  ['pages/about.md', '/about', true],
])('once %s is reworded, %s keeps the older translation: %s', (name, route, isKept) => {
  const saying = (lead) => fileWith(name, { hero: { lead } });
  const reworded = saying('You must tell us');
  const before = pair(name, saying('You may tell us'), { hero: { lead: 'لك أن تخبرنا' } });
  const { contentFiles } = loadContent(bilingualFolder({ ...before, [name]: reworded }));
  const [{ entry }, { translation }] = [name, `ar/${name}`].map((wanted) =>
    contentFiles.find(({ file }) => file === wanted),
  );
  // As an earlier --fix may have marked it.
  const marked = writeTranslation(entry, translation).replace('withheld', 'outdated');
  for (const arabic of [before[`ar/${name}`], marked]) {
    const page = entriesWith({ [name]: reworded, [`ar/${name}`]: arabic }).find(
      (each) => each.language && each.route === route,
    );
    expect(page.record.hero.lead).toBe(isKept ? 'لك أن تخبرنا' : inEnglish('You must tell us'));
  }
});
