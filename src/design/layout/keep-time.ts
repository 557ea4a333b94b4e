function show(): void {
  const isPast = (moment?: string): boolean => Number(moment) <= Date.now();
  for (const part of document.querySelectorAll<HTMLElement>('[data-until]')) {
    if (isPast(part.dataset.until)) part.hidden = true;
  }
  const notice = document.querySelector<HTMLElement>('[data-from]');
  if (!notice || !isPast(notice.dataset.from)) return;
  notice.hidden = false;
  // Search engines run scripts too, and must not list a job that has closed.
  const data = document.querySelector('[type="application/ld+json"]');
  if (data) data.textContent = notice.getAttribute('data-structured');
}

/** Hides an expired banner and closes an expired vacancy in the browser, without a rebuild. */
export function keepTime(): void {
  if (!document.querySelector('[data-until]')) return;
  show();
  setInterval(show, 60_000);
}
