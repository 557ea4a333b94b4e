import type { LanguageLink } from '../../../content/compose/view';

/** What the server knows of a page that shows a form. */
export interface FormPage {
  /** In English, as a post names it. */
  route: string;
  closesAt?: number;
  /** The rest is for the page that answers a post sent without scripts. */
  title: string;
  hero: { eyebrow?: string; heading: string; lead: string };
  heading?: string;
  languages: LanguageLink[];
}

const hasClosed = ({ closesAt = Infinity }: FormPage): boolean => closesAt <= Date.now();

/** A post that names none of the form's pages is taken while any of them is open. */
export const isClosed = (named: FormPage | undefined, pages: FormPage[] | undefined): boolean =>
  named ? hasClosed(named) : Boolean(pages?.every(hasClosed));
