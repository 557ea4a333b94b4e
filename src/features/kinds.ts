import type { KindDefinition } from '../content/schema/kind';
import { advisoryKinds } from './advisories/kind';
import { blogKinds } from './blog/kind';
import { careersKinds } from './careers/kind';
import { caseStudyKinds } from './case-studies/kind';
import { formKinds } from './forms/kind';
import { deadlinesKind } from './deadlines/kind';
import { emergencyKind } from './emergency/kind';
import { eventKinds } from './events/kind';
import { industryKind } from './industries/kind';
import { newsletterKind } from './newsletter/kind';
import { pageKinds } from './pages/kind';
import { personKinds } from './people/kind';
import { scopeKind } from './scope/kind';
import { searchKind } from './search/kind';
import { serviceKind } from './services/kind';
import { interfaceKind } from '../content/schema/interface';
import { siteKind } from '../content/schema/site';

/** Every kind of file in content/, in the editor's order. */
export const kinds = [
  siteKind,
  interfaceKind,
  ...pageKinds,
  serviceKind,
  industryKind,
  ...blogKinds,
  ...caseStudyKinds,
  ...personKinds,
  ...advisoryKinds,
  ...eventKinds,
  ...careersKinds,
  ...formKinds,
  newsletterKind,
  searchKind,
  emergencyKind,
  deadlinesKind,
  scopeKind,
] satisfies KindDefinition[];

export type AnyKind = (typeof kinds)[number];
export type Kind = AnyKind['name'];
/** All but the settings and the forms. */
export type PageKind = Exclude<AnyKind, { location: { previewedOn: string } }>['name'];
