import { rememberLanding } from '../features/forms/ui/landing';

// The build fills in both from content/site.md, and leaves out the code of one that is off.
if (process.env.REMEMBER_SOURCE) rememberLanding();
if (process.env.USE_PLAUSIBLE) {
  const tag = document.querySelector<HTMLMetaElement>('meta[name=plausible]');
  if (tag) {
    import('./count-visit')
      .then(({ countVisit }) => countVisit(tag.content, tag.dataset.domain ?? ''))
      // A visitor may block it.
      .catch(() => undefined);
  }
}
