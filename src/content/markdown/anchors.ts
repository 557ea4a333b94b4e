import { slug, type default as GithubSlugger } from 'github-slugger';

export interface Anchors {
  id: string;
  /** A translated heading's anchor on the English page, so that one link serves every language. */
  englishId?: string;
}

export function anchorsOf(slugger: GithubSlugger, heading: string, english?: string): Anchors {
  if (!english || slug(english) === slug(heading)) return { id: slugger.slug(heading) };
  return { englishId: slugger.slug(english), id: slugger.slug(heading) };
}

/** An id that a writer typed, which stays as it is unless the page already has it. */
export function claimId(slugger: GithubSlugger, id: string): string {
  if (Object.hasOwn(slugger.occurrences, id)) return slugger.slug(id, true);
  slugger.occurrences[id] = 0;
  return id;
}
