/**
 * Listens on the document, so that it also serves what React draws later under `npm run dev`.
 * Returns a function that stops it.
 */
export function onClick(
  selector: string,
  listener: (element: HTMLElement, event: MouseEvent) => void,
): () => void {
  function hear(event: MouseEvent): void {
    const element = event.target instanceof Element && event.target.closest<HTMLElement>(selector);
    if (element) listener(element, event);
  }
  document.addEventListener('click', hear);
  return () => document.removeEventListener('click', hear);
}
