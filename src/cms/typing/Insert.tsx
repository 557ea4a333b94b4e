import { useEffect, useRef, useState, type ReactElement } from 'react';
import { createPortal } from 'react-dom';
import { choicesIn, type Option } from '../form/choices';
import { Menu } from '../form/Picker';
import { pathAt } from '../internals';
import type { SavedSite } from '../site/saved';
import { insert, isRichText } from './keys';

const isText = (target: unknown): target is HTMLElement =>
  isRichText(target) ||
  (target instanceof HTMLElement &&
    target.matches('textarea, input[type=text], input:not([type])'));

const fieldOf = (target: unknown): HTMLElement | undefined =>
  isText(target) && pathAt(target) ? target : undefined;

/** Lists of shared values and links, for whichever field was last typed in. */
export function Insert({ site }: { site: SavedSite }): ReactElement | null {
  const [field, setField] = useState(() => fieldOf(document.activeElement));
  const caret = useRef<Range>();

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener(
      'focusin',
      ({ target }) => {
        if ((target as Element).closest('.site-insert')) return;
        setField(fieldOf(target));
      },
      { signal },
    );
    document.addEventListener(
      'selectionchange',
      () => {
        if (isRichText(document.activeElement))
          caret.current = getSelection()?.getRangeAt(0).cloneRange();
      },
      { signal },
    );
    return () => listening.abort();
  }, []);

  if (!field) return null;
  function put(text: string, isMarkdown?: boolean): void {
    if (!field) return;
    const range = caret.current;
    field.focus();
    if (range && isRichText(field)) {
      getSelection()?.setBaseAndExtent(
        range.startContainer,
        range.startOffset,
        range.endContainer,
        range.endOffset,
      );
    }
    // Rich text learns of the caret a moment later.
    setTimeout(() => insert(field, text, isMarkdown), 50);
  }
  const link = ({ label, value }: Option): void =>
    put(`[${caret.current?.toString() || label}](${value.replaceAll(' ', '%20')})`, true);
  const { values, links } = choicesIn(site);
  return createPortal(
    <div className="site-insert" role="group" aria-label="Insert">
      <Menu label="Shared value" options={values} onPick={({ value }) => put(value)} />
      {isRichText(field) && <Menu label="Link to a page" options={links} onPick={link} />}
    </div>,
    document.body,
  );
}
