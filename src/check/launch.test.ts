import { loadContent } from '../engine/read/load';
import { contentFolder, fileWith, siteWith, type Files } from '../engine/testing/content-folder';
import { told } from '../engine/testing/service';
import { runCheck } from './command';
import { launchProblems, launchSummary } from './launch';

const figure = {
  name: 'clients',
  value: '50+',
  claim: 'Clients.',
  evidence: 'CRM',
  reviewBy: '2999-01-01',
};
const testimonial = {
  content: 'Good.',
  name: 'A',
  role: 'B',
  company: 'C',
  rating: 5,
  verified: true,
};

const site = (fields: object): Files => ({
  'site.md': siteWith({
    registeredName: 'Acme Defence Ltd',
    companyNumber: '01234567',
    registeredIn: 'England and Wales',
    registeredOffice: '1 High Street',
    vatNumber: 'GB123456789',
    figures: [figure],
    logo: '/images/logo.svg',
    ...fields,
  }),
  'images/logo.svg':
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="4"/></svg>',
});
const home = (type: string, item: object, body = ''): Files => ({
  'pages/home.md': fileWith(
    'pages/home.md',
    { sections: [{ type, heading: 'A', items: [item] }] },
    body,
  ),
});

const completed: Files = {
  ...site({}),
  ...home('testimonials', testimonial, 'Attackers register names like login.example.'),
  'legal/privacy.md': fileWith('legal/privacy.md', { reviewed: true }),
  'legal/terms.md': fileWith('legal/terms.md', { reviewed: true }),
};

const problemsWith = (changes: Files) =>
  launchProblems(loadContent(contentFolder({ ...completed, ...changes })), '2026-06-01');

test('completed content passes', async () => {
  const terminal = { log: jest.fn(), error: jest.fn() };
  expect(await runCheck(['--launch', '--content', contentFolder(completed)], terminal)).toBe(0);
  expect(terminal.error).not.toHaveBeenCalled();
  expect(launchSummary(problemsWith({}))).toBeUndefined();
});

test.each<[string, Files]>([
  [
    'error 2 | company | "Postern Security" is a stand-in name. Replace it with the real one.',
    site({ company: 'Postern Security' }),
  ],
  [
    'error 3 | domain | "postern.example" is a stand-in address.',
    site({ domain: 'postern.example' }),
  ],
  [
    'error 12 | hotline | "+44 20 7946 0999" is a stand-in phone number.',
    site({ hotline: '+44 20 7946 0999' }),
  ],
  ['"+44 (0)20 7946 0001" is a stand-in phone number.', site({ hotline: '+44 (0)20 7946 0001' })],
  [
    '"020 7946 0123" is a stand-in phone number.',
    home('testimonials', testimonial, 'Call 020 7946 0123'),
  ],
  [
    'social, item 1, link | "x.example" is a stand-in',
    site({ social: [{ label: 'X', link: 'https://x.example/a' }] }),
  ],
  [
    'error 1 | companyNumber | A UK company must show its company number.',
    site({ companyNumber: '' }),
  ],
  ['warning 1 | vatNumber | If the company has a VAT number', site({ vatNumber: '' })],
  [
    'error 14 | figures, item 1 | "50+" is claimed without evidence',
    site({ figures: [{ ...figure, evidence: '' }] }),
  ],
  [
    'warning 14 | figures, item 1 | The evidence for "50+" has no review date.',
    site({ figures: [{ ...figure, reviewBy: '' }] }),
  ],
  [
    'was due for review on 2026-05-31.',
    site({ figures: [{ ...figure, reviewBy: '31 May 2026' }] }),
  ],
  [
    'warning 20 | figures, item 2, value | enterprises (500+) and clients (50+) seem to disagree',
    site({ figures: [figure, { ...figure, name: 'enterprises', value: '500+' }] }),
  ],
  [
    'error 6 | sections, item 1, items, item 1 | This testimonial is a sample.',
    home('testimonials', { ...testimonial, verified: false }),
  ],
  ['number | "99%" is a claim without evidence.', home('stats', { number: '99%', label: 'A' })],
  [
    'error 1 | reviewed | This page is not marked as reviewed.',
    { 'legal/terms.md': fileWith('legal/terms.md') },
  ],
])('lists: %s', (message, changes) => {
  const problems = problemsWith(changes).map((problem) => `${problem.severity} ${told(problem)}`);
  expect(problems).toEqual([expect.stringContaining(message)]);
});

test('rememberSource asks for the policy and for consent', () => {
  expect(problemsWith(site({ rememberSource: true })).map(told)).toEqual([
    expect.stringMatching(/rememberSource \| The shipped privacy policy/),
    expect.stringMatching(/rememberSource \| .* needs the visitor’s consent/),
  ]);
  expect(problemsWith(site({ rememberSource: false }))).toEqual([]);
});

test("the build's line counts only what blocks a launch", () => {
  expect(launchSummary(problemsWith(site({ companyNumber: '', vatNumber: '' })))).toBe(
    'Not ready to go public: 1 thing to replace or evidence. See them with npm run check -- --launch',
  );
});
