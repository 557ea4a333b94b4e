import { conflictsIn } from './conflicts';
import { incidentOf } from './incident';
import { fromFragment } from './link';
import { momentOf } from './moment';
import { withValue } from './record';
import { Browser } from './testing/browser';
import { classed, notified, pressedNow, secondOfTwo } from './testing/first-release';

const riyadh = (time: string) => ({ text: `2027-01-11T${time}`, zone: 'Asia/Riyadh' });
const whole = {
  id: '1jafxxm124lnu8',
  zone: 'Asia/Riyadh',
  asked: true,
  aware: riyadh('08:00'),
  answers: { 'uk-gdpr': 'processor', dora: '' },
  times: { 'dora/classed': riyadh('09:00'), 'dora/initial': riyadh('10:00') },
  exported: [
    ['uk-gdpr', 'processor'],
    ['dora', ''],
  ],
};

function holding(fragment: string): Browser {
  const browser = new Browser();
  browser.setItem('incident', fragment);
  return browser;
}

test('a link opens whole, under the id that its calendar events have', () => {
  expect(incidentOf(fromFragment(notified))).toMatchObject(whole);
});

test.each([secondOfTwo, pressedNow])('a repeated time keeps its moment (%#)', (fragment) => {
  const { aware } = incidentOf(fromFragment(fragment));
  expect(+momentOf(aware)).toBe(Date.parse('2027-10-31T01:30Z'));
});

test('the incident that a browser held opens on the next visit, and can be forgotten', () => {
  const browser = holding(notified);
  const tab = browser.openTab();
  expect(incidentOf(tab.get(tab.last))).toMatchObject(whole);
  tab.forget(whole.id);
  expect(browser.openTab().all()).toEqual([]);
  expect([...browser.items.values()].join('')).not.toMatch(/incident-|2027/);
});

test('a browser that forgot its incident holds none', () => {
  expect(holding('').openTab().all()).toEqual([]);
});

test('it stays where it was while storage is too full to move it', () => {
  const browser = holding(notified);
  browser.setItem = () => {
    throw new Error('Full');
  };
  expect(browser.openTab().all()).toHaveLength(1);
  expect(browser.getItem('incident')).toBe(notified);
});

test('an older link loses no report, and does not undo a correction', () => {
  const tab = holding(notified).openTab();
  tab.save(withValue(tab.get(whole.id), 'time:dora/classed', riyadh('09:30')));
  tab.receive(fromFragment(classed));
  expect(conflictsIn(tab.get(whole.id))).toEqual([]);
  expect(incidentOf(tab.get(whole.id)).times).toEqual({
    ...whole.times,
    'dora/classed': riyadh('09:30'),
  });
});
