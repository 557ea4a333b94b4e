import type { ArticleData } from '../../content/compose/view';
import type { Action } from '../../content/schema/fields';

export interface VacancyData extends ArticleData {
  closesAt?: number;
  /** Replaces "how to apply" and the JobPosting data once the vacancy has closed. */
  closed: { notice: string; others: Action; structuredData?: string };
}

export interface VacancySummary extends ArticleData {
  title: string;
  link: string;
  description: string;
  closesAt?: number;
}

export interface VacancyListData {
  heading: string;
  vacancies: VacancySummary[];
}
