import { checkContent } from '../../../src/check';
import { changedLines, eventually, onDisk, type Writer } from './testing/writer';

const desk = onDisk('upkeep');
const errors = () =>
  checkContent(`${desk.root}/content`).problems.filter(({ severity }) => severity === 'error');
const sentence = (writer: Writer, english: string) =>
  writer.page.locator('.site-sentence', { hasText: english });

test('a rename leaves a redirect, and the translation and the links follow it', async () => {
  const before = desk.read('services/red-team.md');
  const writer = await desk.tab();
  await writer.open('services/entries/red-team');
  await writer.rename('siege');
  await writer.save();
  expect(desk.has('services/red-team.md')).toBe(false);
  expect(changedLines(before, desk.read('services/siege.md'))).toEqual([
    '+oldAddresses:',
    '+  - /services/red-team',
  ]);
  expect(errors()).toEqual([]);

  await writer.open('services/entries/siege');
  await writer.notes().getByRole('link', { name: 'Open the Arabic' }).click();
  expect(await sentence(writer, 'Lay siege').getByRole('textbox').inputValue()).toBe('نضرب الحصار');
  await writer.preview().getByText('نضرب الحصار').waitFor();

  await writer.open('services/entries/siege');
  await writer.rename('red-team');
  await writer.save();
  expect(changedLines(before, desk.read('services/red-team.md'))).toEqual([
    '+oldAddresses:',
    '+  - /services/siege',
  ]);
});

test('a renamed page can be duplicated, and an address that is taken is explained', async () => {
  desk.write(
    'pages/offer.md',
    '---\ntitle: Offer\ndescription: Words.\noldAddresses: [/spring]\n---\n',
  );
  const writer = await desk.tab();
  await writer.open('pages/entries/offer');
  await writer.menu(/Duplicate/);
  await writer.page
    .getByText(/Creating/)
    .first()
    .waitFor();
  for (const [title, reason] of [
    ['Spring', /\/spring leads to “Offer”\. Change the title here/],
    ['Index', /"index" to the page above it\. Change the title/],
    ['About', /“About Us” already has this address\. Change the title/],
  ] as const) {
    await (await writer.box('title')).fill(title);
    expect(await writer.refusal()).toMatch(reason);
  }
  await (await writer.box('title')).fill('Summer');
  await writer.save();
  expect(desk.read('pages/summer.md')).toBe('---\ntitle: Summer\ndescription: Words.\n---\n');

  await writer.open('pages/new');
  await writer.type('title', '???');
  await writer.type('description', 'Words.');
  await writer.save();
  expect(errors()).toEqual([]);
});

test('a service is retired in one action', async () => {
  const before = desk.read('services/compliance.md');
  const writer = await desk.tab();
  await writer.open('services/entries/compliance');
  await writer.choose(await writer.reach('retiredTo'), 'Choose…', 'Penetration Testing');
  await writer.save();
  expect(changedLines(before, desk.read('services/compliance.md'))).toEqual([
    '+retiredTo: /services/penetration-testing',
  ]);
  await writer.list().getByText('Retired').waitFor();
  expect(errors()).toEqual([]);
});

test('a change that would break another page is refused, with that page’s name', async () => {
  desk.write(
    'blog/linking.md',
    '---\ntitle: Linking\ndescription: Words.\ndate: 2025-01-01\n---\n\nSee [it](/blog/an-aside).\n',
  );
  const writer = await desk.tab();
  await writer.open('blog/entries/an-aside');
  await (await writer.reach('draft')).getByRole('switch').click();
  expect(await writer.refusal()).toMatch(
    /In “Linking”, Body: "\/blog\/an-aside" leads to the draft/,
  );
});

test('main pages and settings cannot be deleted, and what another deletion breaks is shown at once', async () => {
  desk.write(
    'pages/offer.md',
    '---\ntitle: Offer\ndescription: Words.\noldAddresses: [/spring]\n---\n',
  );
  desk.write(
    'pages/linking.md',
    '---\ntitle: Linking\ndescription: Words.\n---\n\nSee [it](/offer).\n',
  );
  const writer = await desk.tab();
  for (const form of ['main-pages/entries/pages-about', 'settings/entries/site']) {
    await writer.open(form);
    await writer.button('Show Editor Options').click();
    expect(await writer.page.getByRole('menu').innerText()).not.toMatch(/Delete/);
    await writer.page.keyboard.press('Escape');
  }
  await writer.go('pages');
  await eventually(async () => {
    const rows = await writer.list().getByRole('row').allInnerTexts();
    expect(rows.map((row) => row.trim())).toEqual([
      'An evening for the guild',
      'Linking',
      'Offer',
      'Siege school · Draft',
      'The Gatehouse Paper',
      'Your paper is on its way',
    ]);
  });

  await writer.open('pages/entries/offer');
  await writer.menu(/Delete/);
  await writer.page.getByRole('alertdialog').getByRole('button', { name: 'Delete' }).click();
  const banner = writer.page.locator('.site-banner');
  expect(await banner.innerText()).toMatch(
    /cannot be built[^]*Linking › Body "\/offer" leads to no page[^]*\/spring led to the deleted page/,
  );
  await banner.getByRole('link').click();
  await writer
    .field('body')
    .getByText(/leads to no page/)
    .waitFor();
});

test('Arabic stands beside its English, and stays out of date until its words change', async () => {
  desk.write(
    'services/red-team.md',
    desk.read('services/red-team.md').replace('10 to 14 weeks', '12 to 14 weeks'),
  );
  const writer = await desk.tab();
  await writer.open('arabic/entries/services/red-team');
  const row = sentence(writer, 'to 14 weeks');
  expect([await row.locator('del').innerText(), await row.locator('ins').innerText()]).toEqual([
    '10',
    '12',
  ]);
  await row.getByText('The English has 12, and this does not.').waitFor();

  const box = row.getByRole('textbox');
  await box.press('End');
  await box.press('Space');
  await box.press('Backspace');
  await writer.save();
  expect(desk.read('ar/services/red-team.md')).toMatch(
    /was: 10 to 14 weeks\n.*\n +state: withheld/,
  );

  const before = desk.read('ar/services/red-team.md');
  await writer.open('arabic/entries/services/red-team');
  await box.clear();
  await box.pressSequentially('من 12 إلى 14 أسبوعا');
  await writer.preview().getByText('من 12 إلى 14 أسبوعا').waitFor();
  await writer.save();
  expect(changedLines(before, desk.read('ar/services/red-team.md'))).toEqual([
    '-    was: 10 to 14 weeks',
    '-    translation: من 10 إلى 14 أسبوعا',
    '-    state: withheld',
    '+    translation: من 12 إلى 14 أسبوعا',
  ]);
});

test('a page is put into Arabic, from its own form or from the list', async () => {
  const writer = await desk.tab();
  await writer.open('blog/entries/first-drill');
  await writer.notes().getByRole('link', { name: 'Translate into Arabic' }).click();
  await sentence(writer, 'First drill')
    .first()
    .getByRole('textbox')
    .pressSequentially('التمرين الأول');
  await writer.preview().getByRole('heading', { name: 'التمرين الأول' }).waitFor();
  await writer.save();
  expect(desk.read('ar/blog/first-drill.md')).toContain(
    'english: First drill\n    translation: التمرين الأول',
  );

  await writer.open('arabic/new');
  await writer.page.getByRole('link', { name: 'Financial Services' }).click();
  await sentence(writer, 'Financial Services').first().getByRole('textbox').fill('الخدمات المالية');
  await writer.save();
  expect(desk.read('ar/industries/financial-services.md')).toContain('الخدمات المالية');
});

test('Stores, Local editing: unsaved words are offered again after a reload, with no sign-in', async () => {
  const writer = await desk.tab();
  await writer.open('blog/entries/first-drill');
  await writer.type('body', ' Bring *lanterns*.');
  await writer.page.waitForTimeout(1500);
  await writer.page.reload();
  await writer.button('Restore').click();
  await writer.preview().getByText('Bring lanterns.').waitFor();
  await writer.save();
  expect(desk.read('blog/first-drill.md')).toContain('next month. Bring _lanterns_.\n');
});

test('Recovery copies: two new posts in two tabs are both kept', async () => {
  for (const title of ['North gate', 'South gate']) {
    const writer = await desk.tab();
    await writer.go('blog/new');
    if (title === 'South gate') await writer.button('Discard').click();
    await writer.type('title', title);
    await writer.type('description', `About the ${title}.`);
    await writer.page.waitForTimeout(1500);
  }
  for (const page of desk.writer.page.context().pages()) await page.close();

  const writer = await desk.tab();
  await writer.go('blog/new');
  await writer.button('Restore').click();
  await writer.preview().getByText('About the South gate.').waitFor();
  await writer.save();
  await writer.open('blog/new');
  await writer.button('Restore it').click();
  await writer.button('Restore').click();
  await writer.preview().getByText('About the North gate.').waitFor();
  await writer.save();
  expect([desk.has('blog/north-gate.md'), desk.has('blog/south-gate.md')]).toEqual([true, true]);
});

test('a change made on disk meanwhile is not overwritten without a yes', async () => {
  const writer = await desk.tab();
  await writer.open('blog/entries/first-drill');
  const theirs = desk.read('blog/first-drill.md').replace('next month', 'on Monday');
  desk.write('blog/first-drill.md', theirs);
  await writer.type('title', ' again');
  expect(await writer.refusal()).toMatch(/Nothing was saved/);
  expect(desk.read('blog/first-drill.md')).toBe(theirs);

  writer.page.once('dialog', (dialog) => void dialog.accept());
  await writer.save();
  expect(desk.read('blog/first-drill.md')).toContain('title: First drill again');
});

test('a file from Windows keeps its line ends, and one that no form can show is not saved', async () => {
  const text = '---\r\ntitle: Café # kept\r\ndescription: Words.\r\n---\r\n\r\nThé.\r\n';
  desk.write('pages/windows.md', text);
  const broken = '---\ntitle: Broken\ndescription: Words.\nsections: none\n---\n';
  desk.write('pages/broken.md', broken);
  const writer = await desk.tab();
  await writer.open('pages/entries/windows');
  await writer.type('title', 's');
  await writer.save();
  expect(desk.read('pages/windows.md')).toBe(text.replace('Café', 'Cafés'));

  await writer.open('pages/entries/broken');
  await writer.type('title', 's');
  expect(await writer.refusal()).toMatch(
    /Mend content\/pages\/broken\.md in a text editor first\. Line 4/,
  );
  expect(desk.read('pages/broken.md')).toBe(broken);
});
