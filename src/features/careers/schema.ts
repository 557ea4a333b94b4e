import {
  choice,
  day,
  flag,
  group,
  line,
  literal,
  markdown,
  text,
} from '../../content/schema/fields';
import { dated, form, head, layout, pictureHero, retiredTo } from '../../content/schema/pages';

const types = {
  'Full-time': line('Full-time'),
  'Part-time': line('Part-time'),
  Contract: line('Contract'),
  Temporary: line('Temporary'),
  Internship: line('Internship'),
};

export type EmploymentType = keyof typeof types;

export const vacancy = group('Vacancy', {
  ...head,
  ...dated,
  location: line('Location', 'The town or city.'),
  country: literal('Country', "Two letters, such as SA, if not the careers page's.").optional(),
  remote: flag('Remote', 'Tick if the work can be done wholly from home.').optional(),
  type: choice('Type', 'a type of work', Object.keys(types) as EmploymentType[]),
  clearance: line('Clearance').optional(),
  salary: line('Salary').optional(),
  closingDate: day('Closing date', 'The last day to apply, in the site’s time zone.').optional(),
  howToApply: markdown('How to apply', "Leave it empty to use the careers page's.").optional(),
  hero: pictureHero,
  form,
  retiredTo,
});

const words = group('Words of the vacancies and their list', {
  heading: line('Above the list'),
  country: literal('Usual country', 'Two letters, such as GB. For job search engines.'),
  location: line('Above the location'),
  remote: line('A remote location', '{location} becomes the location.'),
  type: line('Above the type'),
  types: group('Types of work', types),
  clearance: line('Above the clearance'),
  salary: line('Above the salary'),
  closingDate: line('Above the closing date'),
  apply: line('Above how to apply'),
  howToApply: markdown('How to apply', 'For a vacancy that does not say.'),
  closed: text('Notice on a closed vacancy'),
  others: line('Link from a closed vacancy to the list'),
  draft: line('Mark on a draft'),
});

export const careers = group('Careers page', { ...head, tool: words, ...layout });
