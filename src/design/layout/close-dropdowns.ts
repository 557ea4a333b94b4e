/** A popover stays open by itself when Tab leaves it, or when its link leads within the page. */
export function closeDropdownsWhenLeft(): void {
  if (!('popover' in document.body)) return;
  for (const dropdown of document.querySelectorAll<HTMLElement>('nav [popover]')) {
    const close = (): unknown => dropdown.togglePopover(false);
    dropdown.addEventListener('click', ({ target }) => {
      if ((target as Element).closest('a')) close();
    });
    addEventListener('focusin', ({ target }) => {
      if (!dropdown.parentElement?.contains(target as Node)) close();
    });
  }
}
