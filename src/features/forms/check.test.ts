import { checkSite } from '../../check';
import { settingsFault } from '../../check/launch-settings';
import { contentFolder, fileWith } from '../../engine/testing/content-folder';
import { composeEntry } from '../../engine/compose';
import { createSiteContext } from '../../engine/site-context';
import { loadContent } from '../../engine/read/load';
import { everyEdition } from '../../engine/translation/editions';
import { composeRelayContent } from '../../server/relay-content';

const services = ['Red Team & Blue', 'Other'];
const inbox = (service: string, address = 'duty@${domain}') => ({ service, inbox: address });

test.each([
  [[inbox('red team & blue')], []],
  [[inbox('Red Team')], [/"Red Team" is not a service option/]],
  [[inbox('Other'), inbox('Other')], [/already has an inbox/]],
  [[inbox('Other', 'a@b.example, c@d.example')], [/is not an email address/]],
])('the inboxes %j', async (inboxes, messages) => {
  const folder = contentFolder({ 'form.md': fileWith('form.md', { services, inboxes }) });
  const found = (await checkSite(folder)).problems.filter(({ field }) =>
    field.startsWith('inboxes'),
  );
  expect(found.map(({ message }) => message)).toEqual(
    messages.map((each) => expect.stringMatching(each)),
  );
});

const example = everyEdition(loadContent('example/content').contentFiles);

test('the server knows a service’s inbox in each language, and no page does', () => {
  const content = composeRelayContent(example);
  for (const { mail, page } of [content, content.translations.ar]) {
    expect(mail.inboxes).toEqual([
      { value: 'digital-forensics-&-ir', inbox: expect.stringMatching(/^duty-officer@\w/) },
    ]);
    expect(JSON.stringify(page)).not.toContain('duty-officer');
  }
});

test.each([
  ['penetration-testing', '/contact?service=penetration-testing'],
  ['digital-forensics', '/contact?service=digital-forensics-%26-ir'],
  ['tabletop-exercises', '/contact'],
])('the calls to action of %s lead to %s', (name, link) => {
  const entry = example.find(({ file }) => file === `services/${name}.md`);
  const { closing, chrome } = composeEntry(entry, createSiteContext(example));
  expect([closing.actions[0].link, chrome.header.action.link]).toEqual([link, '/contact']);
});

test.each([
  [{ GATSBY_EMAIL_MODE: 'direct' }, true],
  [{ GATSBY_EMAIL_MODE: 'direct', GATSBY_EMAIL_API_URL: 'https://api.resend.com/' }, true],
  [{ GATSBY_EMAIL_MODE: 'direct', GATSBY_EMAIL_API_URL: 'https://gateway.example' }, false],
  [{}, false],
])('the settings %j cannot send: %s', (env, isFault) => {
  expect(settingsFault(env) !== undefined).toBe(isFault);
});
