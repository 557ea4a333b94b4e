import { quote } from '../../content/wording';
import { readScalar, splitList } from '../../engine/read/scalars';
import { isData, type Data } from '../../lib/records';
import { splitAuthors } from './authors';
import { expiryFields, isWithheldByDate } from './date';
import { asLine, asList, type Fields, type Reader } from './fields';
import { openingWords, plainWords } from './plain-words';

const asFlag: Reader<boolean> = (value) => {
  const flag = readScalar(String(value), { kind: 'flag', label: '', required: false });
  return 'value' in flag ? flag.value === true : undefined;
};

export function takeTitle(fields: Fields, name: string, notes: string[]): string {
  const title = fields.take('title', asLine);
  if (title) return title;
  notes.push("Took the title from the file's name.");
  return name.replace(/[-_]+/g, ' ').replace(/^./, (first) => first.toUpperCase());
}

export function takeDescription(
  fields: Fields,
  { title, body }: { title: string; body: string },
  notes: string[],
): string {
  const typed =
    fields.take('description', asLine) ??
    // Unlike a description, these are Markdown.
    fields.take('summary excerpt subtitle', (value) => asLine(plainWords(asLine(value) ?? '')));
  if (typed) return typed;
  const opening = openingWords(body);
  notes.push(`Took the description from the ${opening ? 'first paragraph' : 'title'}.`);
  return opening ?? title;
}

const isHidden = (fields: Fields): boolean =>
  ['headless', 'private'].some((name) => fields.peek(name, asFlag)) ||
  fields.has('password') ||
  /^(never|link|false)$/.test(fields.peek('build.render _build.render', String) ?? '');

export function takeDraft(fields: Fields, notes: string[]): true | undefined {
  const [draft, published] = [fields.take('draft', asFlag), fields.take('published', asFlag)];
  const isUnclear = fields.has('draft');
  if (isUnclear) notes.push('Made it a draft, because "draft" was neither true nor false.');
  const isWithheld = isWithheldByDate(fields) || isHidden(fields);
  if (isWithheld) notes.push('Made it a draft, because the old site may not have shown it.');
  const expiry = fields.peek(expiryFields, asLine);
  if (expiry && !isWithheld) {
    notes.push(`Posts do not expire here. On ${expiry}, add "draft: true" to take it down.`);
  }
  return draft || published === false || isUnclear || isWithheld || undefined;
}

/** Jekyll splits the plural fields at spaces, and never the singular ones. */
export function takeTerms(
  fields: Fields,
  singular: string,
  plural: string,
  isJekyll: boolean,
): string[] {
  const split = (text: string) =>
    isJekyll && !text.includes(',') ? text.split(/\s+/) : splitList(text);
  return [
    ...fields.takeAll(singular, asList(splitList)),
    ...fields.takeAll(`${plural} taxonomies.${plural}`, asList(split)),
  ];
}

export function takeAuthors(fields: Fields, notes: string[]): Data {
  const names = fields.takeAll(
    'author authors',
    asList((typed) => {
      const people = splitAuthors(typed.trim());
      if (people.length > 1) notes.push(`Took ${quote(typed)} to be ${people.length} authors.`);
      return people;
    }),
  );
  for (const field of ['author', 'authors']) {
    // An author with fields of their own gives a name. The rest, such as an address, remains.
    const paths = fields.peek(field, (value) => {
      if (isData(value)) return [field];
      return Array.isArray(value) ? value.map((_, index) => `${field}.${index}`) : undefined;
    });
    for (const path of paths ?? []) {
      const name = fields.take(`${path}.display_name ${path}.name ${path}`, asLine);
      if (name) names.push(name);
    }
  }
  const authors = [...new Set(names)];
  return authors.length > 1 ? { authors } : { author: authors[0] };
}

const coverFields = [
  'image image.path image.src image.url image.feature cover cover.image cover.src',
  'featured_image feature_image feature cover_image cover_img header.image header.overlay_image',
  'header_image header_img hero banner images.0 images thumbnail thumbnail_img header.teaser img',
].join(' ');

function altFieldsOf(path: string): string {
  const [group] = path.split('.');
  return `${group}.alt ${group}.image_description ${group}_alt alt image_alt`;
}

/** A picture that is not on the site remains among the fields, and so does its alt text. */
export function takeCover(
  fields: Fields,
  findPicture: (typed: string) => string | undefined,
  notes: string[],
): Data {
  for (const path of coverFields.split(' ')) {
    const image = fields.take(path, (value) => findPicture(asLine(value) ?? ''));
    if (image) return { image, alt: fields.take(altFieldsOf(path), asLine) };
  }
  const missing = fields.peek(coverFields, asLine);
  if (missing) notes.push(`The cover picture ${quote(missing)} is not in content/images/.`);
  return {};
}
