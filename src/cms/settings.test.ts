import { readHosted } from './settings';

const CMS_REPO = 'acme/web.site';

test('without CMS_REPO there is no hosted editor', () => {
  expect(readHosted({ CMS_REPO: ' ' })).toBeUndefined();
});

test.each<[object, object]>([
  [{}, { repo: CMS_REPO, branch: 'main', authUrl: 'https://api.netlify.com/auth' }],
  [{ CMS_BRANCH: 'release/1.0' }, { branch: 'release/1.0' }],
  [{ CMS_AUTH_URL: 'https://auth.test/' }, { authUrl: 'https://auth.test/auth' }],
  [{ CMS_AUTH_URL: 'https://auth.test/api/in/' }, { authUrl: 'https://auth.test/api/in' }],
  [
    { CMS_SERVER_URL: 'https://github.com' },
    { backend: 'github', apiUrl: 'https://api.github.com' },
  ],
  [
    { CMS_SERVER_URL: 'https://git.test/' },
    { apiUrl: 'https://git.test/api/v3', authUrl: undefined },
  ],
  [
    { CMS_BACKEND: 'gitlab', CMS_REPO: 'a/b/c' },
    { apiUrl: 'https://gitlab.com/api/v4', repo: 'a/b/c' },
  ],
  [
    { CMS_BACKEND: 'gitea', CMS_SERVER_URL: 'https://a.test/git' },
    { apiUrl: 'https://a.test/git/api/v1', authUrl: undefined },
  ],
])('%j is understood', (env, expected) => {
  expect(readHosted({ CMS_REPO, ...env })).toMatchObject(expected);
});

test.each([
  ['CMS_REPO', 'website'],
  ['CMS_REPO', 'https://github.com/acme/website'],
  ['CMS_REPO', 'acme/website.git'],
  ['CMS_REPO', 'acme/..'],
  ['CMS_REPO', 'a/b/c'],
  ['CMS_BACKEND', 'bitbucket'],
  ['CMS_SERVER_URL', 'http://git.test'],
  ['CMS_BRANCH', 'two words'],
  ['CMS_BRANCH', 'a..b'],
  ['CMS_AUTH_URL', 'auth.test'],
  ['CMS_AUTH_URL', 'http://auth.test'],
  ['CMS_AUTH_URL', 'https://user:secret@auth.test'],
  ['CMS_AUTH_URL', 'https://auth.test/?a=b'],
])('%s=%s is refused by name', (name, value) => {
  expect(() => readHosted({ CMS_REPO, [name]: value })).toThrow(new RegExp(`^${name} must`));
});

test('a branch without a repository is a mistake', () => {
  expect(() => readHosted({ CMS_BRANCH: 'main' })).toThrow('CMS_BRANCH needs CMS_REPO.');
});
