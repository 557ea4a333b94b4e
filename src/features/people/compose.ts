import type { ProfilePage } from 'schema-dts';
import { artOf } from '../../content/compose/art';
import { publisherOf } from '../../content/compose/authors';
import type { Composer } from '../../content/compose/composer';
import { addressOf } from '../../content/compose/head';
import { resolveRecord, sharedRecord, type SiteContext } from '../../content/compose/site-context';
import { listComposer } from '../../content/compose/list-page';
import { byPosition } from '../../content/compose/listings';
import { composePageWith } from '../../content/compose/page';
import type { Teaser } from '../../content/compose/teasers';
import type { ArticleData, Fact, PageView } from '../../content/compose/view';
import { composePicture } from '../../content/images/picture';
import { teamKind, type Person } from './kind';

function teaserOf(person: Person, siteContext: SiteContext): Teaser {
  const { title, role, portrait, qualifications, draft } = resolveRecord(
    person.record,
    siteContext.values,
  );
  return {
    ...{ title, link: person.route, label: role, notes: qualifications },
    // The alt text is empty because the name is always shown beside it.
    picture: portrait ? composePicture(portrait, '', siteContext.images) : undefined,
    draft: draft ? sharedRecord(teamKind, siteContext).tool.draft : undefined,
  };
}

function compose(person: Person, siteContext: SiteContext): PageView<ArticleData> {
  const { tool: words, hero } = sharedRecord(teamKind, siteContext);
  const { title, description, role, qualifications, links } = resolveRecord(
    person.record,
    siteContext.values,
  );
  const { picture: portrait, draft } = teaserOf(person, siteContext);
  const facts: Fact[] = [
    { label: words.role, value: role },
    { label: words.qualifications, links: qualifications?.map((label) => ({ label })) },
    { label: words.links, links },
  ];
  const about: ProfilePage = {
    '@type': 'ProfilePage',
    mainEntity: {
      '@type': 'Person',
      name: title,
      description,
      jobTitle: role,
      worksFor: publisherOf(siteContext),
      url: addressOf(person.route, siteContext),
      image: portrait && siteContext.site.url + portrait.src,
      hasCredential: qualifications?.map((name) => ({
        '@type': 'EducationalOccupationalCredential',
        name,
      })),
      sameAs: links?.map(({ link }) => link).filter((link) => link.startsWith('https:')),
    },
  };
  const record = {
    closing: siteContext.interface.closing,
    ...person.record,
    hero: artOf(person.record, hero, 'watchtower'),
  };
  return composePageWith({ ...person, record }, siteContext, {
    // With a picture of their own in the opening, the portrait is only for their card.
    featureData: { facts, portrait: person.record.hero?.image ? undefined : portrait, draft },
    about,
    openGraph: { 'og:type': 'profile' },
  });
}

const person: Composer<Person, ArticleData> = {
  compose,
  teasers: { layout: 'portraits', of: teaserOf, order: byPosition },
};

export const personComposers = { team: listComposer('watchtower'), person };
