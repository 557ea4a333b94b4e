import { flag, group, line } from '../../content/schema/fields';
import { defineKind, notFoundRoute } from '../../content/schema/kind';
import { head, layout, page, retiredTo } from '../../content/schema/pages';

// Each of these has a component in src/pages.
const needs = {
  '/': 'home',
  '/about': 'about',
  '/services': 'services',
  '/industries': 'industries',
  '/sample-report': 'sample-report',
};

const pageKind = defineKind({
  name: 'page',
  schema: page,
  location: { folder: 'pages', base: '', needs },
});

export const legalKind = defineKind({
  name: 'legal',
  exact: true,
  schema: group('Legal page', {
    ...head,
    updated: line('Last updated', 'Such as December 2024.'),
    reviewed: flag('Reviewed', 'Tick once a lawyer has approved this text.').optional(),
    ...layout,
    retiredTo,
  }),
  location: { folder: 'legal', base: '', needs: { '/privacy': 'privacy', '/terms': 'terms' } },
});

export const notFoundKind = defineKind({
  name: 'notFound',
  schema: group('Page not found', { ...head, goBack: line('Label of the back button'), ...layout }),
  location: { file: 'pages/404', route: notFoundRoute },
});

export const pageKinds = [pageKind, legalKind, notFoundKind];
