import type { ComponentType } from 'react';
import type { SiteContext } from '../content/compose/site-context';
import type { PageView } from '../content/compose/view';
import { Page } from '../design/layout/Page';
import { formPreviews } from './forms/preview';
import type { Kind, PageKind } from './kinds';
import { PageOfKind } from './layouts';
import { NewsletterPreview } from './newsletter/preview';

type Preview = ComponentType<{
  kind: Kind;
  file: string;
  page: PageView<never>;
  siteContext: SiteContext;
}>;

/** Previews for the settings, and for pages whose real component must not run in the editor. */
const previews: Record<Exclude<Kind, PageKind>, Preview> & { [Name in PageKind]?: Preview } = {
  site: Page,
  interface: Page,
  ...formPreviews,
  newsletter: NewsletterPreview,
  search: Page,
};

export { IdleForm } from './forms/preview';

/** What the editor draws beside a kind's form. */
export const previewOf = (kind: Kind): Preview => previews[kind] ?? PageOfKind;
