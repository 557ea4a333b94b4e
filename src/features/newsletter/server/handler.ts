import { formatOf, readBody } from '../../../lib/http/body';
import { clientKey } from '../../../lib/http/client-address';
import { jsonResponse, pageResponse, type Handler } from '../../../lib/http/handler';
import { isCrossOrigin } from '../../../lib/http/origin';
import { isProxied } from '../../../lib/http/proxy';
import { proofField } from '../../../lib/proof-of-work';
import { addressField, trapField } from '../fields';
import { problems, type Given, type Outcome } from './outcome';
import { pageAddress, renderAnswerPage } from './page';
import { confirm, openLink, sendLink, type StepOptions } from './steps';

export interface NewsletterOptions extends StepOptions {
  /** How many proxies stand in front. */
  trustProxy: number;
  /** Treats a proxied post as public, so that it never goes to the local mailbox. */
  distrustsProxy?: boolean;
  log: (line: string) => void;
}

const endings = ['sent', 'subscribed'] as const;
const allow = 'GET, HEAD, POST';

/** `/api/newsletter`: a POST of an address sends a link, a GET opens it, a POST of its token confirms. */
export function createNewsletterHandler(options: NewsletterOptions): Handler {
  const { content, queue, trustProxy, log } = options;
  const { provider, smtp } = queue.context;
  // SMTP alone has no contact list to join.
  const isOpen = content.page.chrome.newsletterOpen && !(smtp && !provider);

  return async (request, client) => {
    const isReading = request.method === 'GET' || request.method === 'HEAD';
    function answer(outcome: Outcome, given: Given = {}): Response {
      const refused = outcome.problem && { ...outcome, ...problems[outcome.problem], allow };
      return isReading || formatOf(request) === 'form'
        ? pageResponse(renderAnswerPage(content, outcome, given), refused)
        : jsonResponse({ status: outcome.status, repeated: outcome.repeated }, refused);
    }

    if (!isOpen) return answer({ problem: 'closed' });
    if (isReading) {
      const query = new URL(request.url).searchParams;
      const status = endings.find((ending) => ending === query.get('status'));
      if (status) return answer({ status, repeated: query.has('repeated') || undefined });
      const token = query.get('token') ?? '';
      return answer(openLink(token, options), { token });
    }
    if (request.method !== 'POST') return answer({ problem: 'method_not_allowed' });
    if (isCrossOrigin(request, trustProxy)) return answer({ problem: 'cross_origin' });

    const body = await readBody(request, [addressField, trapField, proofField, 'token']);
    if (body.problem) return answer({ problem: body.problem });

    const { [addressField]: address, [trapField]: trap, [proofField]: proof, token } = body.values;
    const sender = clientKey(request, client, trustProxy);
    const isPublic = Boolean(options.distrustsProxy) && isProxied(request, client.address);
    const asking = {
      typed: address,
      suspect: Boolean(trap.trim()),
      proof,
      client: sender,
      isPublic,
    };
    const step = token ? await confirm(token, sender, options) : await sendLink(asking, options);
    if (step.note) log(`newsletter ${step.note}`);
    // Redirect a browser to a GET address, so that a reload does not post again.
    if (step.status && request.headers.get('Accept')?.includes('text/html')) {
      const location = pageAddress(content.page.chrome.apiQuery, step);
      return new Response(null, {
        status: 303,
        headers: { location, 'cache-control': 'no-store' },
      });
    }
    return answer(step, { address, token });
  };
}
