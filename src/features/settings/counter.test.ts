import { readFileSync } from 'node:fs';
import { headerRules } from '../../build/headers';
import { checkSite, formatProblems } from '../../check';
import { siteWith } from '../../engine/testing/content-folder';
import { folderWith, siteOf } from '../../engine/testing/publishing';
import { composeNewsletter } from '../newsletter/compose';
import { renderAnswerPage } from '../newsletter/server/page';

const plausible = [
  'https://plausible.io/js/script.js',
  'https://plausible.io/js/pa-gY_x-1.js',
  'https://stats.acme.test/js/script.outbound-links.file-downloads.js',
  'https://stats.acme.test:8443/js/plausible.js',
];
const others = [
  'https://count.example/script.js',
  'https://plausible.io.count.example/c.js',
  'https://count.example/js/script.json',
];

const counting = (script: string) => ({ 'site.md': siteWith({ visitorCounter: { script } }) });

function headersWith(script?: string, editor?) {
  const [{ headers }] = headerRules({ emailMode: 'relay', netlify: false, editor }, script);
  return headers.map(({ value }) => value).join('\n');
}

const problemsWith = async (script: string, env = {}) =>
  formatProblems((await checkSite(folderWith({}, counting(script)), env)).problems);

describe.each(plausible)('%s', (script) => {
  test('may be called, and no header changes besides', () => {
    const called = `connect-src 'self' ${new URL(script).origin}`;
    expect(headersWith(script)).toBe(headersWith().replace("connect-src 'self'", called));
  });

  test('goes with the hosted editor', async () => {
    expect(await problemsWith(script, { CMS_REPO: 'acme/site' })).toBe('');
  });
});

describe.each(others)('%s', (script) => {
  const { origin } = new URL(script);

  test('may be loaded and called', () => {
    const widened = headersWith(script);
    const directives = widened.split('; ').filter((each) => each.includes(origin));
    expect(directives.map((each) => each.split(' ')[0])).toEqual(['script-src', 'connect-src']);
    expect(widened.replaceAll(` ${origin}`, '').replace('credentialless', 'require-corp')).toBe(
      headersWith(),
    );
  });

  test('is refused beside the hosted editor, by the check and by the policy', async () => {
    expect(await problemsWith(script)).toBe('');
    expect(await problemsWith(script, { CMS_REPO: 'acme/site' })).toMatch(
      /visitorCounter, script\n {2}With CMS_REPO set, this script could read/,
    );
    expect(
      /script-src[^;]*/.exec(
        headersWith(script, { repo: 'acme/site', apiUrl: 'https://api.github.com' }),
      )[0],
    ).not.toContain(origin);
  });
});

test('an outside script sees neither a search nor a newsletter’s token', () => {
  const tool = (page: string) => ({ [page]: readFileSync(`example/content/${page}`, 'utf8') });
  const { view, siteContext } = siteOf({}, { ...counting(others[0]), ...tool('pages/search.md') });
  expect(view('/').head.counter.src).toBe(others[0]);
  expect(view('/search').head.counter).toBeUndefined();
  expect(view('/search').head.meta).toContainEqual({ name: 'referrer', content: 'strict-origin' });

  const html = renderAnswerPage(
    composeNewsletter(siteContext),
    { problem: 'expired' },
    { token: 'T' },
  );
  expect(html).not.toContain('count.example');
  expect(html).toMatch(/<meta [^>]*name="referrer" content="strict-origin"/);
});
