import { ownZone, type Incident } from '../incident';
import { newRecord, withValue, type IncidentRecord } from '../record';

// The form is uncontrolled, so that it works before hydration.

const inputs = (form: HTMLFormElement, name: string): HTMLInputElement[] =>
  [...form.querySelectorAll('input')].filter((input) => input.name === name);

/** The id of a regime's answer, which is empty if it has no question. Null if it is not ticked. */
export function readAnswer(form: HTMLFormElement, regime: string): string | null {
  const data = new FormData(form);
  if (!data.getAll('regime').includes(regime)) return null;
  return (data.get(`answer-${regime}`) as string | null) ?? '';
}

/** What was entered before the scripts arrived, as an incident of its own. */
export function typedEarly(): IncidentRecord | undefined {
  const form = document.forms.namedItem('incident');
  if (!form) return undefined;
  const data = new FormData(form);
  const [text, name] = [data.get('aware') as string, data.get('title') as string];
  const ticked = data.getAll('regime') as string[];
  const zone = data.get('zone') as string;
  if (!text && !name && !zone && !ticked.length) return undefined;

  let record = newRecord(zone || ownZone());
  if (text) record = withValue(record, 'aware', { text, zone: record.zone });
  if (name) record = withValue(record, 'name', name);
  return ticked.reduce((sum, id) => withValue(sum, `regime:${id}`, readAnswer(form, id)), record);
}

/** Sets a field only if its value differs, so that half-typed text survives. */
export function showText(field: HTMLInputElement | null | undefined, text = ''): void {
  if (field && field.value !== text) field.value = text;
}

/** Puts an incident into the form, or empties it, and opens the group of each new tick. */
export function writeFields(form: HTMLFormElement, aware: string, incident?: Incident): void {
  // Set it directly: a half-typed time already reads as empty, so `showText` would skip it.
  if (!incident) for (const field of inputs(form, 'aware')) field.value = '';
  showText(inputs(form, 'aware')[0], aware);
  showText(inputs(form, 'title')[0], incident?.name);
  for (const box of inputs(form, 'regime')) {
    const answer = incident?.answers[box.value];
    if (answer !== undefined && !box.checked) box.closest('details')?.setAttribute('open', '');
    box.checked = answer !== undefined;
    // An unticked regime keeps its answer, for when it is ticked again.
    for (const radio of box.checked || !incident ? inputs(form, `answer-${box.value}`) : []) {
      radio.checked = answer ? radio.value === answer : radio.defaultChecked;
    }
  }
}

/**
 * Without `max`, the year takes six digits and swallows the hour that is typed after it. Without
 * `dir`, WebKit puts the minutes before the hour on an Arabic page.
 */
export const dateAndTime = { type: 'datetime-local', max: '9999-12-31T23:59', dir: 'ltr' };
