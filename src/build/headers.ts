import { createHash } from 'node:crypto';
import type { Destination, Hosted } from '../cms/settings';
import * as inlineScripts from '../design/layout/inline-scripts';
import { isPlausible } from '../lib/plausible';
import type { HeaderRule } from '../server/hosting';
import { sentFilesPath } from './files';
import type { BuildSettings } from './settings';

type Policy = Record<string, string[]>;

const serialise = (policy: Policy): string =>
  Object.entries(policy)
    .map(([directive, sources]) => [directive, ...sources].join(' '))
    .join('; ');

const hashOf = (script: string): string =>
  `'sha256-${createHash('sha256').update(script).digest('base64')}'`;

interface CounterOrigins {
  loaded: string[];
  called: string[];
}

function counterOrigins({ editor }: BuildSettings, script?: string): CounterOrigins {
  if (!script) return { loaded: [], called: [] };
  const called = [new URL(script).origin];
  // Even if the check is skipped, block third-party scripts that could read the editor's token.
  return { loaded: editor || isPlausible(script) ? [] : called, called };
}

function sitePolicy({ directOrigin }: BuildSettings, counter: CounterOrigins): Policy {
  return {
    'default-src': ["'none'"],
    'script-src': ["'self'", ...Object.values(inlineScripts).map(hashOf), ...counter.loaded],
    // Emotion and notistack write their rules into the page as it runs.
    'style-src': ["'self'", "'unsafe-inline'"],
    'img-src': ["'self'"],
    'media-src': ["'self'"],
    'font-src': ["'self'"],
    'manifest-src': ["'self'"],
    'connect-src': ["'self'", ...(directOrigin ? [directOrigin] : []), ...counter.called],
    'form-action': ["'self'"],
    'base-uri': ["'none'"],
    'frame-ancestors': ["'none'"],
  };
}

/** The editor holds its preview, its styles and uploads in blobs, and reaches one other host. */
export function editorPolicy(destination: Destination): string {
  const isLocal = 'diskUrl' in destination;
  const { origin } = new URL(isLocal ? destination.diskUrl : destination.apiUrl);
  const avatars =
    origin === 'https://api.github.com' ? 'https://avatars.githubusercontent.com' : origin;
  return serialise({
    'default-src': ["'none'"],
    'script-src': ["'self'"],
    'style-src': ["'self'", "'unsafe-inline'"],
    'img-src': ["'self'", 'blob:', 'data:', avatars],
    'font-src': ["'self'", 'blob:'],
    'media-src': ["'self'", 'blob:'],
    'frame-src': ['blob:'],
    'manifest-src': ['blob:'],
    'connect-src': ["'self'", 'blob:', 'data:', origin],
    'form-action': ["'none'"],
    'base-uri': ["'self'"],
  });
}

const editorHeaders = (editor: Hosted): Record<string, string> => ({
  'Content-Security-Policy': `${editorPolicy(editor)}; frame-ancestors 'self'`,
  // The sign-in window hands its token back through window.opener.
  'Cross-Origin-Opener-Policy': 'same-origin-allow-popups',
  'Cross-Origin-Embedder-Policy': 'unsafe-none',
  'X-Robots-Tag': 'noindex',
});

// For files with a hash of their contents in their name.
const keptForGood = { 'Cache-Control': 'public, max-age=31536000, immutable' };

const unusedFeatures = ['camera', 'display-capture', 'geolocation', 'microphone', 'payment', 'usb'];

const rule = (source: string, headers: Record<string, string>): HeaderRule => ({
  source,
  headers: Object.entries(headers).map(([key, value]) => ({ key, value })),
});

/** The one definition of the headers, for the site's own server and for Netlify alike. */
export function headerRules(settings: BuildSettings, counterScript?: string): HeaderRule[] {
  const { editor } = settings;
  const counter = counterOrigins(settings, counterScript);
  return [
    rule('/*', {
      'Content-Security-Policy': serialise(sitePolicy(settings, counter)),
      'Strict-Transport-Security': 'max-age=63072000; includeSubDomains',
      'X-Content-Type-Options': 'nosniff',
      'X-Frame-Options': 'DENY',
      // Not no-referrer, under which a plain form post says `Origin: null` and is refused.
      'Referrer-Policy': 'strict-origin-when-cross-origin',
      'Permissions-Policy': unusedFeatures.map((feature) => `${feature}=()`).join(', '),
      'Cross-Origin-Opener-Policy': 'same-origin',
      // `credentialless` lets a counter's script load without CORP headers, but with no cookies.
      'Cross-Origin-Embedder-Policy': counter.loaded.length > 0 ? 'credentialless' : 'require-corp',
      'Cross-Origin-Resource-Policy': 'same-origin',
    }),
    rule('/fonts/*', keptForGood),
    rule('/static/scripts/*', keptForGood),
    // Feed readers show these in a post.
    rule('/static/images/*', { ...keptForGood, 'Cross-Origin-Resource-Policy': 'cross-origin' }),
    rule(`${sentFilesPath}/*`, { 'X-Robots-Tag': 'noindex' }),
    // Other sites show these beside a shared link.
    rule('/share/*', { 'Cross-Origin-Resource-Policy': 'cross-origin' }),
    ...(editor ? ['/admin', '/admin/*'].map((path) => rule(path, editorHeaders(editor))) : []),
  ];
}
