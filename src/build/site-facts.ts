import type { SourceNodesArgs } from 'gatsby';
import type { OwnFace } from '../content/fonts/faces';
import type { ImageFacts } from '../content/images/picture';
import type { LanguageRoutes } from '../content/language/language';
import type { Move } from '../content/moves';
import type { BrowserScripts } from './bundle-browser';

/** Page inputs other than entries. Each is a node, so a change rebuilds the pages that use it. */
export interface SiteFacts {
  images: [string, ImageFacts][];
  files: [string, number][];
  fonts: Record<string, OwnFace[]>;
  routesByLanguage: LanguageRoutes[];
  moves: Move[];
  scripts: Omit<BrowserScripts, 'files'>;
  /** A new day can close a vacancy or end the banner without any file changing. */
  today: string;
}

export interface FactReader {
  getNodeById<Name extends keyof SiteFacts>(query: { id: Name }): { value: SiteFacts[Name] };
}

export function sourceFacts(
  { actions, createContentDigest }: SourceNodesArgs,
  facts: SiteFacts,
): void {
  for (const [id, value] of Object.entries<unknown>({ ...facts })) {
    const internal = { type: 'SiteFact', contentDigest: createContentDigest({ value }) };
    void actions.createNode({ id, value, internal });
  }
}
