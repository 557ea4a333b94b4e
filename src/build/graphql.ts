import type { GatsbyNode } from 'gatsby';
import { interfaceKind } from '../content/schema/interface';
import { closing, hero } from '../content/schema/pages';
import { standInPalette } from '../lib/palette';
import { graphqlTypesOf } from './graphql-types';
import { resolveEntry } from './resolve-entry';
import { resolveView, type ResolverContext } from './resolve-view';

const { header, footer, newsletter, labels } = interfaceKind.schema.shape;

const fromSchemas = graphqlTypesOf({
  Highlight: hero.shape.highlights.unwrap().element,
  Closing: closing,
  HeaderWords: header,
  FooterWords: footer,
  NewsletterWords: newsletter,
  Labels: labels,
});

// Declared, not inferred: a field that no file happens to use must not break a query.
const types = `
  type MarkdownRemarkFrontmatter @dontInfer { title: String description: String }
  type MarkdownRemark implements Node @dontInfer { frontmatter: MarkdownRemarkFrontmatter }
  type SiteFact implements Node @dontInfer { id: ID! }
  type LanguageRoutes { code: String! routes: [String!]! }

  type Entry implements Node @dontInfer @childOf(types: ["MarkdownRemark"]) {
    kind: String! route: String! englishRoute: String! language: String!
  }

  "An entry's frontmatter with its shared values filled, and what the site puts around it."
  type PageView {
    title: String! hero: Hero! sections: [JSON!]! closing: Closing featureData: JSON
    route: String! head: Head! chrome: Chrome! icons: [Icon!]! hydration: Hydration
  }
  type Hydration { scripts: [String!]! data: String! }

  type Hero {
    eyebrow: String heading: String! lead: String! badges: [String!] actions: [Action!]
    highlights: [Highlight!] drawing: Drawing drawingLabels: [String!] parent: Action
  }
  type Drawing { art: String! spots: [LabelSpot!]! }
  type LabelSpot { x: Float! y: Float! anchor: String! }
  type Icon { name: String! markup: String! }

  type Head { html: HeadRoot! title: String! meta: [HeadMeta!]! links: [HeadLink!]! structuredData: String counter: Counter }
  type Counter { src: String! site: String! }
  type HeadRoot { lang: String! dir: String! }
  type HeadMeta { name: String property: String content: String! }
  type HeadLink { rel: String! hrefLang: String type: String href: String! title: String }

  type Chrome {
    header: HeaderWords! footer: FooterWords! newsletter: NewsletterWords! labels: Labels!
    home: String! search: String! apiQuery: String! locale: String! script: String languages: [LanguageLink!]!
    company: String! siteUrl: String! email: String! hotline: Action! disclosures: [String!]!
    social: [Action!]! services: [Action!]! industries: [Action!]! newsletterOpen: Boolean!
    logo: Logo! palette: Palette! banner: Banner
  }
  type Logo { outline: String src: String srcSet: String aspect: Float! hasName: Boolean! }
  type Palette { ${Object.keys(standInPalette)
    .map((shade) => `${shade}: String!`)
    .join(' ')} }
  type Banner { text: String! action: Action until: Float }
  type LanguageLink { code: String! label: String! link: String! }
`;

export const createSchemaCustomization: GatsbyNode['createSchemaCustomization'] = ({ actions }) => {
  actions.createTypes([...fromSchemas, types]);
};

const resolveRoutes = (_: unknown, __: unknown, { nodeModel }: ResolverContext): object[] =>
  nodeModel
    .getNodeById({ id: 'routesByLanguage' })
    .value.map(({ language, routes }) => ({ code: language.code, routes }));

export const createResolvers: GatsbyNode['createResolvers'] = ({ createResolvers }) => {
  (createResolvers as (resolvers: object) => void)({
    Entry: { view: { type: 'PageView', args: { plan: 'JSON' }, resolve: resolveView } },
    Query: {
      entry: { resolve: resolveEntry },
      routesByLanguage: { type: '[LanguageRoutes!]!', resolve: resolveRoutes },
    },
  });
};
