// In the order of the page: a mistake, a question not yet put, and then the results.
const targets =
  'main [aria-invalid=true],#incident [data-twice]:checked:not([data-seen]),#conflicts,#deadlines';

/** Takes the visitor to whatever came of pressing the button. */
export function focusAnswer(): void {
  const target = document.querySelector<HTMLElement>(targets);
  if (!target) return;
  // The next press accepts whichever of a repeated time is chosen by then.
  for (const radio of document.querySelectorAll('#incident [data-twice]')) {
    radio.setAttribute('data-seen', '');
  }
  target.focus({ preventScroll: true });
  target.scrollIntoView({ block: target.matches('input') ? 'center' : 'start' });
}

/** The id of the field for a report's or an event's time. */
export const timeFieldId = (key: string): string => `time-${key}`;

export function focusTime(key: string): void {
  const field = document.getElementById(timeFieldId(key));
  field?.closest('details')?.setAttribute('open', '');
  field?.focus({ preventScroll: true });
  field?.scrollIntoView({ block: 'center' });
}
