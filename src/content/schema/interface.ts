import type { z } from 'zod';
import { action, group, line, list, text } from './fields';
import { defineKind } from './kind';
import { closing } from './pages';

const headerLink = group('Link', {
  ...action.shape,
  menu: list(
    'Menu',
    action,
    'Opens from an arrow beside the link. A service in it brings its sub-services.',
  ).optional(),
});

const interfaceWords = group('Header, footer and labels', {
  header: group('Header', {
    skip: line('Skip link'),
    navigation: line('Name of the navigation', 'Read out by screen readers.'),
    links: list('Links', headerLink),
    action,
    hotline: line('Hotline label'),
    emergency: action,
    search: line('Search link'),
    menu: line('Menu button'),
    closeMenu: line('Close button'),
    submenu: line(
      'Arrow that opens a link’s menu',
      'Read out by screen readers. {name} becomes the link’s label.',
    ),
  }),
  footer: group('Footer', {
    blurb: text('Blurb'),
    mail: line('Label of the mail link'),
    hotline: line('Label of the hotline'),
    services: line('Heading of the services'),
    industries: line('Heading of the industries'),
    company: line('Heading of the company links'),
    companyLinks: list('Company links', action),
    tools: line('Heading of the free tools'),
    toolLinks: list('Free tools', action),
    legalLinks: list('Links beside the copyright', action),
    copyright: line('Copyright line'),
    registration: group('Company disclosures', {
      registeredIn: line('Before the place of registration'),
      companyNumber: line('Before the company number'),
      registeredOffice: line('Before the registered office'),
      vatNumber: line('Before the VAT number'),
    }),
  }),
  newsletter: group('Newsletter box', {
    heading: line('Heading'),
    text: text('Text'),
    label: line('Label of the field'),
    button: line('Button'),
    invalid: line('Message for a bad address'),
    sending: line('Message while sending'),
    sent: text('Message once the link is sent'),
    repeated: text('Message when the link has already gone today'),
    limited: text('Message after too many tries'),
    failed: text('Message when sending fails'),
    unavailable: text('Message when nobody can subscribe'),
    feed: line('Link to the feed', 'Shown when nobody can subscribe.'),
  }),
  labels: group('Labels in sections', {
    breadcrumbs: line('Name of the breadcrumbs'),
    explore: line('Link on a card'),
    capabilities: line("Above a service's points"),
    deliverables: line("Above a service's deliverables"),
    subServices: line("Above a service's sub-services"),
    frameworkServices: line("Above a framework's services"),
    frameworkIndustries: line("Above a framework's industries"),
    impact: line('Read out before an impact level'),
    Critical: line('Critical impact'),
    High: line('High impact'),
    Medium: line('Medium impact'),
    sample: line('Tag on an unverified testimonial'),
    rating: line('Star rating', 'Read out by screen readers. {stars} becomes the number.'),
    contents: line('Above a contents list'),
    updated: line("Before a legal page's date"),
    offices: line('Above the offices'),
    map: line('Link to an office on a map'),
    seeAll: line('Link to the whole of a list', '{list} becomes its title.'),
    table: line('Name of a table', 'Read out by screen readers.'),
    printReport: line('Button that prints the sample report'),
  }),
  legalTranslation: group('On a translated legal page', {
    notice: text('Notice'),
    original: line('Link to the English'),
  }),
  inEnglish: group('Links from a translation to the English', {
    card: line('On the card of a page that is not translated'),
    list: line('On a list that has more in English'),
  }),
  closing,
});

export const interfaceKind = defineKind({
  name: 'interface',
  schema: interfaceWords,
  location: { previewedOn: '/' },
});

export type InterfaceRecord = z.infer<typeof interfaceWords>;
