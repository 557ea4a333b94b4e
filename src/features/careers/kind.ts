import { momentOf } from '../../content/calendar';
import { defineKind, type EntryOf } from '../../content/schema/kind';
import { careers, vacancy } from './schema';

export const careersKind = defineKind({
  name: 'careers',
  schema: careers,
  location: { file: 'pages/careers', route: '/careers' },
  shared: true,
});

export const vacancyKind = defineKind({
  name: 'vacancy',
  schema: vacancy,
  location: { folder: 'careers', base: '/careers' },
  listedOn: careersKind,
  publicFrom: momentOf,
  lastDay: ({ closingDate }: { closingDate?: string }) => closingDate,
});

export const careersKinds = [careersKind, vacancyKind];

export type Careers = EntryOf<typeof careersKind>;
export type Vacancy = EntryOf<typeof vacancyKind>;
