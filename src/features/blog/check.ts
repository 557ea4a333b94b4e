import type { CheckContext } from '../../content/compose/composer';
import type { FieldFault } from '../../content/problem';
import { entriesOf, type Entry } from '../../content/schema/kind';
import { looseName, quote } from '../../content/wording';
import { slugOf } from '../../lib/slug';
import { postKind, type Post } from './kind';
import { tagRoute, tagsOf } from './list-pages';
import { chosenServices } from './post';

const longestTag = 60;

// Ignores accents and punctuation, except # and +, so that C, C# and C++ stay distinct.
const subjectOf = (tag: string): string => slugOf(tag) + looseName(tag).replace(/[^#+]/g, '');

type Use = { tag: string; file: string };

// Each post is checked against the same entries, so their tags are gathered once.
const gathered = new WeakMap<readonly Entry[], Map<string, Use>>();

function firstUseOf(tag: string, entries: readonly Entry[]): Use | undefined {
  if (!gathered.has(entries)) {
    const uses = entriesOf(postKind, entries).flatMap((post) =>
      [...tagsOf(post)].map(([route, tag]) => [route, { tag, file: post.file }] as const),
    );
    gathered.set(entries, new Map(uses.reverse()));
  }
  return gathered.get(entries)?.get(tagRoute(tag));
}

function tagMistake(tag: string, { entries }: CheckContext): string | undefined {
  const slug = slugOf(tag);
  if (!slug || slug === 'index')
    return `${quote(tag)} gives the tag no address. Choose another word.`;
  if (tag.length > longestTag) return `A tag can have ${longestTag} characters. Shorten this one.`;
  const first = firstUseOf(tag, entries);
  if (!first || subjectOf(first.tag) === subjectOf(tag)) return undefined;
  return `${quote(tag)} and ${quote(first.tag)} in ${first.file} both give the address ${tagRoute(tag)}. Spell one out.`;
}

export function checkPost(post: Post, context: CheckContext): FieldFault[] {
  const tags = (post.record.tags ?? []).flatMap((tag, index) => {
    const message = tagMistake(tag, context);
    return message ? [{ path: ['tags', index], message }] : [];
  });
  const services = (chosenServices(post, context.values ?? new Map()) ?? []).flatMap(
    (link, index) => {
      // The link check already reports a page that does not exist.
      if (context.hasPage(link) ? link.startsWith('/services/') : /^\/[^#?]*$/.test(link))
        return [];
      const message = `${quote(link)} is not a service. Use an address such as /services/red-team.`;
      return [{ path: ['services', index], message }];
    },
  );
  return [...tags, ...services];
}
