// The first match in page order wins: an error, an unseen question, or the results.
const targets =
  'main [aria-invalid=true],#incident [data-twice]:checked:not([data-seen]),#conflicts,#deadlines';

/** Moves the focus to the outcome of a submit. */
export function focusAnswer(): void {
  const target = document.querySelector<HTMLElement>(targets);
  if (!target) return;
  // Mark the question about a repeated time as seen, so that the next submit accepts its answer.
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
