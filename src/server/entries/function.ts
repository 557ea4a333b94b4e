import type { GatsbyFunctionRequest, GatsbyFunctionResponse } from 'gatsby';
import { firstCheckMs } from '../../email/queue/attempt';
import { blobFiles } from '../../email/store/blobs';
import { fileStore } from '../../email/store/file-store';
import { noFiles } from '../../email/store/memory';
import { chooseDelivery, describeDelivery } from '../delivery';
import { healthPath, healthResponse } from '../health-response';
import { headersFor, type HeaderRule } from '../hosting';
import { errorResponse, nodeListener } from '../node-listener';
import { openStore } from '../open-store';
import { rebuildIfDue, rebuildSchedule } from '../rebuild';
import { createRelay, startServices, type Relay, type Services } from '../relay';
import type { RelayContent } from '../relay-content';
import { readSettings, type Settings } from '../settings';
import { bakedContent } from './baked-content';

type GatsbyFunction = (
  request: GatsbyFunctionRequest,
  response: GatsbyFunctionResponse,
) => Promise<void>;

interface NetlifyContext {
  ip: string;
  deploy?: { context: string };
  waitUntil?: (work: Promise<void>) => void;
}
type NetlifyFunction = (request: Request, context: NetlifyContext) => Promise<Response>;

declare const HEADER_RULES: HeaderRule[];
declare const NEXT_CHANGE: number;

// Netlify applies its header rules to files only.
const siteHeaders = headersFor({ headers: HEADER_RULES, redirects: [] }, '/api');

// Gatsby loads this module afresh for each request, which would lose the counts and the queue.
const shared = globalThis as { relayServices?: Promise<Services>; relayContent?: RelayContent };
shared.relayContent = bakedContent;

// Gatsby would replace a plain process.env with its values at build time, key included.
const environment = (): NodeJS.ProcessEnv => globalThis.process.env;

function servicesFor(settings: Settings, isNetlify: boolean): Promise<Services> {
  async function start(): Promise<Services> {
    console.log(describeDelivery(chooseDelivery(settings)));
    // Other serverless hosts have a disk that ends with the instance, which would keep nothing.
    const hasNoStore = settings.serverless && !settings.redisUrl && !settings.dataDirectory;
    const store =
      settings.preview || (!isNetlify && hasNoStore)
        ? fileStore(noFiles)
        : isNetlify
          ? fileStore(blobFiles())
          : (await openStore(settings)).store;
    const content = (): RelayContent => shared.relayContent ?? bakedContent;
    const mailboxUrl = `http://127.0.0.1:${settings.mailboxPort}`;
    const services = startServices(settings, { store, content, mailboxUrl });
    if (!isNetlify) services.queue.keepSending();
    return services;
  }
  return (shared.relayServices ??= start());
}

function relayFor(settings: Settings, services: Services, localPort?: number): Relay {
  const port = chooseDelivery(settings).to === 'mailbox' ? localPort : undefined;
  const localUrl = (): string | undefined => (port ? `http://localhost:${port}` : undefined);
  return createRelay(bakedContent, { ...services, settings, localUrl, hasStaticPages: true });
}

const done = (): Response => new Response(null, { status: 204 });

const withSiteHeaders = ({ body, status, headers }: Response): Response =>
  new Response(body, { status, headers: { ...siteHeaders, ...Object.fromEntries(headers) } });

type Work = (
  request: Request,
  context: NetlifyContext,
  services: Services,
  settings: Settings,
) => Promise<Response>;

const forNetlify =
  (work: Work): NetlifyFunction =>
  async (request, context) => {
    try {
      const deploy = context.deploy?.context ?? environment().CONTEXT ?? 'production';
      const read = { ...readSettings(environment()), serverless: true };
      // A preview is given production's settings, and must use neither its routes nor its counts.
      const settings =
        deploy === 'production' ? read : { ...read, preview: true, redisUrl: undefined };
      return withSiteHeaders(
        await work(request, context, await servicesFor(settings, true), settings),
      );
    } catch (error) {
      return withSiteHeaders(errorResponse(error));
    }
  };

// The last call may take 10 s more, and Netlify allows a scheduled function 30 s.
const sendWhatIsDue = ({ queue }: Services): Promise<void> => queue.drain(15_000, firstCheckMs);

const answering =
  (endpoint: keyof Relay): Work =>
  async (request, context, services, settings) => {
    const answer = await relayFor(settings, services)[endpoint](request, { address: context.ip });
    // The host freezes the instance afterwards. The scheduled function sends what is left.
    if (request.method === 'POST') context.waitUntil?.(sendWhatIsDue(services));
    return answer;
  };

const forGatsby =
  (endpoint: keyof Relay): GatsbyFunction =>
  (incoming, outgoing) => {
    const listener = nodeListener(async (request, client) => {
      const settings = readSettings(environment());
      const services = await servicesFor(settings, false);
      const handle = relayFor(settings, services, incoming.socket.localPort)[endpoint];
      const { url, method, headers } = request;
      if (method !== 'POST') return handle(request, client);
      // Gatsby has already read the stream into `body`.
      const body = Buffer.isBuffer(incoming.body) ? new Uint8Array(incoming.body) : undefined;
      return handle(new Request(url, { method, headers, body }), client);
    });
    // Express has cut off the path, which names the form.
    incoming.url = (incoming as { originalUrl?: string }).originalUrl ?? incoming.url;
    return listener(incoming, outgoing.setHeaders(new Headers(siteHeaders)));
  };

export const contactFunction: GatsbyFunction = forGatsby('contact');
export const formsFunction: GatsbyFunction = forGatsby('forms');
export const newsletterFunction: GatsbyFunction = forGatsby('newsletter');

/** By their names in src/api, and then those that only Netlify needs. */
export const netlifyFunctions: Record<string, NetlifyFunction> = {
  contact: forNetlify(answering('contact')),
  forms: forNetlify(answering('forms')),
  newsletter: forNetlify(answering('newsletter')),
  health: forNetlify(async (_request, _context, { queue }) => healthResponse(await queue.health())),
  queue: forNetlify(async (_request, _context, services) => {
    await sendWhatIsDue(services);
    return done();
  }),
  rebuild: () => rebuildIfDue(NEXT_CHANGE, environment()).then(done, errorResponse),
};

/** What calls each function that has no file in src/api. */
export const netlifyTriggers: Record<string, { path: string } | { schedule: string }> = {
  health: { path: healthPath },
  queue: { schedule: '*/5 * * * *' },
  rebuild: { schedule: rebuildSchedule(NEXT_CHANGE) },
};
