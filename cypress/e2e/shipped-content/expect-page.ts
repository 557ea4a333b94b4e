import { wordsOf } from '../../support/mailbox';

/** Words to find, or "/route" for a link, or "Label → /route" for a link with those words. */
export type Wanted = string | RegExp;

interface List {
  /** How many items there are, or what each holds, in order. */
  items: number | Wanted[];
  /** What every item holds. */
  each?: Wanted[];
  /** How many bullets every item has. */
  bullets?: number | 'some';
}

export interface ExpectedPage {
  heading?: string;
  /** The dark band at the top. */
  opening?: Wanted[];
  /** The row of figures that has no heading. */
  figures?: Wanted[];
  /** By a section's eyebrow or heading. */
  lists?: Record<string, List | List['items']>;
  /** The headings of a legal text. */
  clauses?: string[];
  anywhere?: Wanted[];
  /** The call to action at the foot. */
  closing?: Wanted[];
}

const textOf = (element: Element): string => wordsOf({ html: element.innerHTML }).trim();

export function expectToHold(part: Element, wanted: Wanted[] = []): void {
  const links = [...part.querySelectorAll('a')].flatMap((link) => {
    const route = link.getAttribute('href');
    return [route, `${textOf(link)} → ${route}`];
  });
  for (const one of wanted) {
    if (one instanceof RegExp) expect(textOf(part)).to.match(one);
    else if (/^(\/|mailto:|tel:)| → /.test(one)) expect(links).to.include(one);
    else expect(` ${textOf(part)}`).to.include(` ${one}`);
  }
}

function expectList(part: Element | null | undefined, name: string, list: List): void {
  const { items, each, bullets } = list;
  const found = [...(part?.querySelectorAll('li:not(li li), figure') ?? [])];
  expect(found, name).to.have.length(Array.isArray(items) ? items.length : items);
  found.forEach((item, index) => {
    if (Array.isArray(items)) expectToHold(item, [items[index]!]);
    expectToHold(item, each);
    const { length } = item.querySelectorAll('li');
    if (bullets === 'some') expect(length, `bullets in ${name}`).to.be.above(0);
    else if (bullets) expect(length, `bullets in ${name}`).to.equal(bullets);
  });
}

function sectionOf(page: Document, name: string): Element | undefined {
  const names = page.querySelectorAll('main section :is(header > p, h2)');
  return [...names].find((element) => textOf(element) === name)?.closest('section') ?? undefined;
}

export function expectPage(page: Document, expected: ExpectedPage): void {
  const { heading, opening, figures, lists = {}, clauses, anywhere, closing } = expected;
  const main = page.querySelector('main')!;
  if (heading) expect(textOf(main.querySelector('h1')!)).to.equal(heading);
  expectToHold(main.firstElementChild!, opening);
  expectToHold(main.lastElementChild!, closing);
  expectToHold(main, anywhere);

  if (figures) {
    const row = main.querySelector(':scope > div li bdi')?.closest('ul');
    expectList(row, 'figures', { items: figures });
  }
  for (const [name, list] of Object.entries(lists)) {
    const isShort = typeof list === 'number' || Array.isArray(list);
    expectList(sectionOf(page, name), name, isShort ? { items: list } : list);
  }
  if (clauses) expect([...main.querySelectorAll('.prose h2')].map(textOf)).to.deep.equal(clauses);
}
