import { action, group, image, line, list } from '../../content/schema/fields';
import { defineKind, type EntryOf } from '../../content/schema/kind';
import { listKind } from '../../content/schema/list-kind';
import { closing, form, head, listing, pictureHero, retiredTo } from '../../content/schema/pages';

export const teamKind = listKind('team', 'Team page', '/team', {
  role: line('Above the role'),
  qualifications: line('Above the qualifications'),
  links: line('Above the links'),
});

export const personKind = defineKind({
  name: 'person',
  schema: group('Person', {
    ...head,
    title: line('Name', 'A post or an advisory with this author links here.'),
    role: line('Role').optional(),
    portrait: image('Portrait', 'It is cropped to four by five, around its middle.').optional(),
    qualifications: list('Qualifications', line('Qualification')).optional(),
    links: list('Links', action, 'Such as a profile or a PGP key.').optional(),
    order: listing.order,
    hero: pictureHero,
    form,
    closing: closing.optional(),
    retiredTo,
  }),
  location: { folder: 'people', base: '/team' },
  listedOn: teamKind,
  shared: true,
});

export const personKinds = [teamKind, personKind];

export type Person = EntryOf<typeof personKind>;
