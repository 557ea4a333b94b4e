import { formatOf, readBody } from '../../../lib/http/body';
import { clientKey, type Client } from '../../../lib/http/client-address';
import { jsonResponse, pageResponse, seeOther, type Handler } from '../../../lib/http/handler';
import { isCrossOrigin } from '../../../lib/http/origin';
import { isProxied } from '../../../lib/http/proxy';
import { randomToken } from '../../../lib/proof-of-work';
import { optionOf, servicesOf } from '../fields';
import { metadata, tidyEnquiry, validateEnquiry, type FormValues } from '../rules';
import { isUtm, valuesIn } from '../source';
import { dispatch, type DispatchOptions } from './dispatch';
import { isClosed, type FormPage } from './form-pages';
import { problems, replyOf, type Outcome, type Reply } from './outcome';

export interface FormHandlerOptions extends DispatchOptions {
  /** How many proxies stand in front. */
  trustProxy: number;
  /** Treats a proxied post as public, so that it never goes to the local mailbox. */
  distrustsProxy?: boolean;
  /** Set if the host serves static pages, which cannot preselect the service that a link names. */
  hasStaticPages?: boolean;
  log: (line: string) => void;
  /** The page that answers an ordinary form post. */
  renderReply: (reply: Reply, page?: FormPage) => string;
  /** The pages that show it. The contact form has none, and never closes. */
  pages?: FormPage[];
}

export const noSuchForm = (): Response =>
  jsonResponse(
    {},
    { problem: 'not_found', status: 404, message: 'No page shows this form.', allow: 'POST' },
  );

/** The POST of any form, for any host that speaks the web's Request and Response. */
export function createFormHandler(options: FormHandlerOptions): Handler {
  const { form, pages, trustProxy, log, renderReply } = options;
  const names = [...form.fields.map(({ name }) => name), ...metadata];
  const pageOf = ({ page }: FormValues): FormPage | undefined =>
    pages?.find(({ route }) => route === page);

  async function accept(values: FormValues, request: Request, peer: Client): Promise<Outcome> {
    const page = pageOf(values);
    if (isClosed(page, pages)) return { problem: 'closed' };
    const fields = validateEnquiry(values, form);
    if (Object.keys(fields).length > 0) return { problem: 'invalid', fields };

    const client = clientKey(request, peer, trustProxy);
    const isPublic = Boolean(options.distrustsProxy) && isProxied(request, peer.address);
    const onPage = { ...options, form: { ...form, page: page?.route } };
    const { refusal, note, ...sent } = await dispatch(values, { client, isPublic }, onPage);
    log(`enquiry ${sent.reference} ${note}`);
    return refusal ?? sent;
  }

  function withWhatScriptsWouldAdd(values: FormValues, request: Request): FormValues {
    const page = URL.parse(request.headers.get('Referer') ?? '');
    const campaign = values.campaign || valuesIn([page?.search ?? ''], isUtm);
    if (formatOf(request) !== 'form') return { ...values, campaign };

    const linked = optionOf({ options: servicesOf(form) }, page?.searchParams.get('service') ?? '');
    const isUnchosen = options.hasStaticPages && !tidyEnquiry(values, form).service;
    const service = isUnchosen ? linked?.value : values.service;
    return { ...values, campaign, service, tab: values.tab || randomToken() };
  }

  return async (request, client) => {
    function answer(outcome: Outcome, values: FormValues = {}): Response {
      const refused =
        'problem' in outcome
          ? {
              ...outcome,
              ...problems[outcome.problem],
              allow: 'POST',
              ...(outcome.problem === 'closed' && { message: form.closed }),
            }
          : undefined;
      if (formatOf(request) !== 'form') return jsonResponse(outcome, refused);
      const reply = replyOf(outcome, {
        ...tidyEnquiry(values, form),
        tab: values.tab,
        campaign: values.campaign || undefined,
      });
      if (reply.status === 'sent' && !reply.download && form.thankYouPage) {
        return seeOther(form.thankYouPage);
      }
      return pageResponse(renderReply(reply, pageOf(values)), refused);
    }

    if (request.method !== 'POST') return answer({ problem: 'method_not_allowed' });
    // Refuse before reading the body, so that another site cannot inject text into the reply page.
    if (isCrossOrigin(request, trustProxy)) return answer({ problem: 'cross_origin' });

    const body = await readBody(request, names);
    if (body.problem) return answer({ problem: body.problem });
    const values = withWhatScriptsWouldAdd(body.values, request);
    return answer(await accept(values, request, client), values);
  };
}
