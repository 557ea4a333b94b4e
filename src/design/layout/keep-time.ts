function show(): void {
  const isPast = (moment?: string): boolean => Number(moment) <= Date.now();
  for (const part of document.querySelectorAll<HTMLElement>('[data-until]')) {
    if (isPast(part.dataset.until)) part.hidden = true;
  }
  for (const part of document.querySelectorAll<HTMLElement>('[data-from]')) {
    if (!isPast(part.dataset.from)) continue;
    part.hidden = false;
    // Search engines run scripts too, and must not list a job that has closed.
    const data = document.querySelector('[type="application/ld+json"]');
    if (data) data.textContent = part.dataset.structured ?? data.textContent;
  }
}

/** Hides a banner, and closes a vacancy or an event, when its time comes and without a rebuild. */
export function keepTime(): void {
  if (!document.querySelector('[data-until]')) return;
  show();
  setInterval(show, 60_000);
}
