import { formatOf, readBody } from '../../../lib/http/body';
import { clientKey, type Client } from '../../../lib/http/client-address';
import { jsonResponse, pageResponse, type Handler } from '../../../lib/http/handler';
import { isCrossOrigin } from '../../../lib/http/origin';
import { isProxied } from '../../../lib/http/proxy';
import { randomToken } from '../../../lib/proof-of-work';
import { fieldNames } from '../fields';
import { referenceOf } from '../reference';
import { extraFields, tidyEnquiry, validateEnquiry, type FormValues } from '../rules';
import { isUtm, valuesIn } from '../source';
import { dispatch, type DispatchOptions } from './dispatch';
import { problems, replyOf, type Outcome, type Reply } from './outcome';

export interface ContactHandlerOptions extends DispatchOptions {
  /** How many proxies stand in front. */
  trustProxy: number;
  /** Treats a proxied post as public, so that it never goes to the local mailbox. */
  distrustsProxy?: boolean;
  /** Set if the host serves static pages, which cannot preselect the service that a link names. */
  hasStaticPages?: boolean;
  log: (line: string) => void;
  /** The page that answers an ordinary form post. */
  renderReply: (reply: Reply) => string;
}

/** `POST /api/contact`, for any host that speaks the web's Request and Response. */
export function createContactHandler(options: ContactHandlerOptions): Handler {
  const { form, trustProxy, log, renderReply } = options;

  async function accept(values: FormValues, request: Request, peer: Client): Promise<Outcome> {
    const fields = validateEnquiry(values, form);
    if (Object.keys(fields).length > 0) return { problem: 'invalid', fields };

    const reference = referenceOf(tidyEnquiry(values));
    const client = clientKey(request, peer, trustProxy);
    const isPublic = Boolean(options.distrustsProxy) && isProxied(request, peer.address);
    const { refusal, note } = await dispatch(values, { client, isPublic }, options);
    log(`enquiry ${reference} ${note}`);
    return refusal ?? { reference };
  }

  function withWhatScriptsWouldAdd(values: FormValues, request: Request): FormValues {
    const page = URL.parse(request.headers.get('Referer') ?? '');
    const campaign = values.campaign || valuesIn([page?.search ?? ''], isUtm);
    if (formatOf(request) !== 'form') return { ...values, campaign };

    const linked = form.services.find(({ value }) => value === page?.searchParams.get('service'));
    const isUnchosen = options.hasStaticPages && !tidyEnquiry(values).service;
    const service = isUnchosen ? linked?.value : values.service;
    return { ...values, campaign, service, tab: values.tab || randomToken() };
  }

  return async (request, client) => {
    function answer(outcome: Outcome, values: FormValues = {}): Response {
      const refused =
        'problem' in outcome
          ? { ...outcome, ...problems[outcome.problem], allow: 'POST' }
          : undefined;
      if (formatOf(request) !== 'form') return jsonResponse(outcome, refused);
      return pageResponse(
        renderReply(replyOf(outcome, { ...tidyEnquiry(values), tab: values.tab })),
        refused,
      );
    }

    if (request.method !== 'POST') return answer({ problem: 'method_not_allowed' });
    // Refuse before reading the body, so that another site cannot inject text into the reply page.
    if (isCrossOrigin(request, trustProxy)) return answer({ problem: 'cross_origin' });

    const body = await readBody(request, [...fieldNames, ...extraFields]);
    if (body.problem) return answer({ problem: body.problem });
    const values = withWhatScriptsWouldAdd(body.values, request);
    return answer(await accept(values, request, client), values);
  };
}
