import type { GatsbyNode, SourceNodesArgs } from 'gatsby';
import { settingsFault } from '../check/launch-settings';
import { dayIn, zoneIn } from '../content/calendar';
import { imageKey } from '../content/images/picture';
import { formatProblems, hasErrors } from '../content/problem';
import type { Redirect } from '../content/redirects/match';
import { entriesOf, type Entry } from '../content/schema/kind';
import { filesBeside, routesByLanguageIn } from '../engine/compose';
import { hasSettings, createSiteContext } from '../engine/site-context';
import { movesIn } from '../engine/moves';
import { publicationAt } from '../engine/publication';
import { loadContent, type Content } from '../engine/read/load';
import { inLanguage } from '../engine/translation/editions';
import { contactKind } from '../features/forms/kind';
import { composeRelayContent } from '../server/relay-content';
import { bundleBrowser, type BrowserScripts } from './bundle-browser';
import { bundleServer, suspendFunction } from './bundle-server';
import { isDeveloping, watchContent } from './develop';
import { setPublished, sourceLoneEntries } from './entry-nodes';
import { copyFiles, secretAddressOf, withSizes } from './files';
import { copyFonts, renderFonts, type RenderedFonts } from './fonts';
import { pruneCuts } from './fonts/cache';
import { drawIcons } from './icons';
import { copyImages, factsOf, pruneImages, renderImages, type RenderedImages } from './images';
import { restorePageData } from './patches/page-data';
import { checkPatchTargets } from './patches/targets';
import { refreshDerived } from './post-build/derived';
import { listRedirects } from './redirects';
import { buildSettings } from './settings';
import { sourceFacts } from './site-facts';

let images: RenderedImages = new Map();
let fonts: RenderedFonts;
let entries: Entry[] = [];
let withRetired: Entry[] = [];
let redirects: Redirect[] = [];
let files: [string, number][] = [];
let sentFiles: [string, string][] = [];
let scripts: BrowserScripts;
let watching: Promise<void> | undefined;

/** A retired page has no node to ask. */
export const entriesWithRetired = (): Entry[] => withRetired;

export const publishedRedirects = (): Redirect[] => redirects;

/** Where a published picture's original lies on disk. */
export const imagePath = (address: string): string | undefined =>
  images.get(imageKey(address))?.path;

/** Builds what Gatsby's queries do not: the images, the fonts, and the server with its text compiled in. */
async function prepare(content: Content): Promise<void> {
  const publication = publicationAt(isDeveloping() ? Infinity : Date.now(), content);
  entries = publication.entries();
  withRetired = publication.withRetired();
  redirects = isDeveloping() ? [] : listRedirects('content', content, publication);
  setPublished(entries);
  files = withSizes([...publication.files(), ...publication.sentFiles()]);
  sentFiles = publication.sentFiles().map((address) => [address, secretAddressOf(address)]);
  images = await renderImages(process.cwd(), { ...content, contentFiles: publication.shown() });
  fonts = await renderFonts(process.cwd(), content);
  if (!hasSettings(entries) || entriesOf(contactKind, entries).length === 0) {
    return suspendFunction(process.cwd());
  }
  const words = composeRelayContent(entries, {
    ...buildSettings(),
    images: factsOf(images),
    files: new Map(files),
    sentFiles: new Map(
      sentFiles.map(([own, secret]) => [
        own.normalize(),
        secret.normalize().split('/').map(encodeURIComponent).join('/'),
      ]),
    ),
    fonts: fonts.faces,
    script: scripts.site,
    moves: movesIn(withRetired),
  });
  await bundleServer(process.cwd(), words, publication.nextChange());
}

/** Runs before Gatsby compiles src/api, which imports the bundle that this writes. */
export const onPreInit: GatsbyNode['onPreInit'] = async ({ reporter }) => {
  checkPatchTargets();
  // esbuild works on another core while the content loads.
  const bundling = bundleBrowser();
  const content = loadContent('content');
  if (!isDeveloping() && hasErrors(content.problems)) {
    reporter.panic(formatProblems(content.problems));
  }
  if (buildSettings().emailMode === 'direct') {
    reporter.warn('Direct mode publishes GATSBY_EMAIL_API_KEY: every visitor can read and use it.');
  }
  const unusable = settingsFault(process.env);
  if (unusable) reporter.warn(unusable);
  // Compiled on demand, the function can be loaded half-written, which loses the first enquiry.
  process.env.GATSBY_PRECOMPILE_DEVELOP_FUNCTIONS = 'true';
  restorePageData();
  scripts = await bundling;
  await prepare(content);
};

async function drawOwnIcons(): Promise<void> {
  if (!hasSettings(entries)) return;
  const { site } = createSiteContext(entries);
  await drawIcons(site, imagePath(site.icon ?? site.logo ?? ''));
}

function writeFilesBesidePages(): Promise<void> {
  const routesByLanguage = hasSettings(entries) ? routesByLanguageIn(entries) : [];
  const texts = routesByLanguage.flatMap(({ language: { code } }) => {
    const options = { ...buildSettings(), language: code, routesByLanguage };
    return filesBeside(inLanguage(code, entries), createSiteContext(entries, options));
  });
  const wanted = texts.map(([address, text]) => ({ file: address.slice(1), source: () => text }));
  return refreshDerived('public', 'beside-pages', wanted);
}

async function sourcePrepared(gatsby: SourceNodesArgs): Promise<void> {
  await Promise.all([
    copyImages(process.cwd(), images),
    copyFiles(files.map(([address]) => [address, new Map(sentFiles).get(address) ?? address])),
    drawOwnIcons(),
    writeFilesBesidePages(),
  ]);
  await copyFonts(process.cwd(), fonts);
  const { site, withReact, byKind } = scripts;
  const routesByLanguage = routesByLanguageIn(entries);
  sourceFacts(gatsby, {
    images: [...factsOf(images)],
    fonts: fonts.faces,
    routesByLanguage,
    moves: movesIn(withRetired),
    scripts: { site, withReact, byKind },
    files: files.map(([address, size]) => [address.normalize(), size]),
    today: dayIn(zoneIn(entries)),
  });
  sourceLoneEntries(gatsby, entries);
}

export const sourceNodes: GatsbyNode['sourceNodes'] = async (gatsby) => {
  await refreshDerived('public', 'scripts', scripts.files);
  await sourcePrepared(gatsby);
  if (!isDeveloping()) {
    await pruneCuts(process.cwd(), fonts.cuts);
    return pruneImages(process.cwd(), images);
  }

  watching ??= watchContent(gatsby.reporter, async () => {
    await prepare(loadContent('content'));
    await sourcePrepared(gatsby);
  });
  await watching;
};
