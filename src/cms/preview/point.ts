import { openField, pathAt } from '../internals';
import { borrowedFrom, type Borrowed, type Lender } from './elsewhere';
import { passageFor, type Passage } from './match';

export const pointingStyles = `
[data-editable]{cursor:pointer;outline:1.5px dashed var(--accent,currentColor);outline-offset:4px}
a::before,a::after{pointer-events:none}`;

const blocks = 'p,li,td,th,pre,h1,h2,h3,h4,h5,h6';

const hasOwnWords = (element: Element): boolean =>
  [...element.childNodes].some(
    (node) => node.nodeType === Node.TEXT_NODE && node.textContent?.trim(),
  );

/** The words at an element, and then the text of each element around them. */
function textsAt(target: Element): string[] {
  const alt = target.getAttribute('alt');
  if (!alt && !hasOwnWords(target) && !target.matches(blocks)) return [];
  // In Markdown a bold word or a link is only part of its line.
  const element = (target.closest('.prose') && target.closest(blocks)) ?? target;
  const texts = [alt ?? element.textContent];
  for (let outer = element.parentElement; outer; outer = outer.parentElement) {
    texts.push(outer.textContent);
  }
  return texts;
}

const passageAt = (target: Element, passages: Passage[]): Passage | undefined =>
  passageFor(textsAt(target), passages);

interface Words {
  passages(): Passage[];
  lenders(): Lender[];
  /** Told at each click where the words are, if that is in another form. */
  onBorrowed(from?: Borrowed): void;
}

/**
 * Joins the page to the form: a click on words opens their field, and a field that takes the focus
 * brings its words into view. Words are matched by their text, so no component carries a marker.
 */
export function linkToForm(
  page: HTMLElement,
  { passages, lenders, onBorrowed }: Words,
  signal: AbortSignal,
): void {
  const borrowedAt = (target: Element): Borrowed | undefined =>
    target.closest('.prose') ? undefined : borrowedFrom(textsAt(target), passages(), lenders());

  let isFromPage = false;
  function listen(root: HTMLElement): void {
    root.addEventListener('click', ({ target }) => {
      const borrowed = borrowedAt(target as Element);
      onBorrowed(borrowed);
      const passage = !borrowed && passageAt(target as Element, passages());
      if (!passage) return;
      isFromPage = true;
      void openField(passage.key).then(() => (isFromPage = false));
    });
    root.addEventListener('mouseover', ({ target }) => {
      const element = target as Element;
      const source = passageAt(element, passages()) ?? borrowedAt(element);
      element.toggleAttribute('data-editable', Boolean(source));
    });
    root.addEventListener('mouseout', ({ target }) =>
      (target as Element).removeAttribute('data-editable'),
    );
  }
  listen(page);
  // The preview is a picture of the page: its links and forms lead nowhere.
  for (const type of ['click', 'submit'])
    page.addEventListener(type, (event) => event.preventDefault());
  // An email is drawn in a frame of its own, which loads again at each change.
  page.addEventListener(
    'load',
    ({ target }) => {
      const email = (target as HTMLIFrameElement).contentDocument;
      if (!email) return;
      email.head.append(
        Object.assign(email.createElement('style'), { textContent: pointingStyles }),
      );
      email.addEventListener('click', (event) => event.preventDefault());
      listen(email.body);
    },
    { capture: true },
  );

  function follow({ target }: Event): void {
    const field = pathAt(target as Element);
    if (isFromPage || !field) return;
    const all = passages();
    const isInField = ({ key }: Passage): boolean => `${key}.`.startsWith(`${field}.`);
    const own = all.filter(isInField).slice(0, 3);
    const shown = [...page.querySelectorAll('main *')].find((element) => {
      if (!hasOwnWords(element) || !passageAt(element, own)) return false;
      return own.some((each) => each === passageAt(element, all));
    });
    const { top = 0, bottom = 0 } = shown?.getBoundingClientRect() ?? {};
    const height = page.ownerDocument.documentElement.clientHeight;
    if (top < 0 || bottom > height)
      page.ownerDocument.defaultView?.scrollBy({ top: top - height / 3 });
  }
  document.addEventListener('focusin', follow, { signal });
}
