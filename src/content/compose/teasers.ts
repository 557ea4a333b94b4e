import type { PictureView } from '../images/picture';
import type { Action } from '../schema/fields';
import type { SectionOf, Stat } from '../schema/sections';

/** A summary of an entry, for another page to list. */
export interface Teaser {
  title: string;
  link: string;
  description?: string;
  /** Such as a client, a role or an id. */
  label?: string;
  day?: string;
  date?: string;
  /** The moment, in milliseconds, at which the browser hides it. */
  until?: number;
  notes?: string[];
  figure?: Stat;
  picture?: PictureView;
  severity?: SeverityView;
  /** The badge text for a draft. */
  draft?: string;
}

export interface SeverityView {
  level: 'Critical' | 'High' | 'Medium' | 'Low' | 'None';
  name: string;
  score?: string;
}

export interface Teasers {
  layout: 'rows' | 'stories' | 'portraits';
  items: Teaser[];
  /** The link to the full list. */
  more?: Action;
}

export interface Lists {
  teasersFor(section: SectionOf<'entries'>): Teasers | undefined;
  /** A section for each list that has entries about this page. */
  related(): SectionOf<'entries'>[];
}
