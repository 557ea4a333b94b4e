import { z } from 'zod';

/** The key that the site uses. Any other is accepted too, but for `refusedKey`. */
export const mailboxKey = 're_local_mailbox';
export const refusedKey = 're_invalid';

/** An error in the provider's shape. */
export function refusal(statusCode: number, name: string, message: string): Response {
  return Response.json({ statusCode, name, message }, { status: statusCode });
}

export const jsonOf = (request: Request): Promise<unknown> => request.json().catch(() => null);

export function checkHeaders(headers: Headers): Response | undefined {
  const [, key] = /^Bearer (\S+)$/i.exec(headers.get('Authorization') ?? '') ?? [];
  if (!key) return refusal(401, 'missing_api_key', 'Send the API key as a bearer token.');
  if (key === refusedKey) return refusal(403, 'invalid_api_key', 'The API key is invalid.');
  if (!headers.get('User-Agent')) return refusal(403, 'validation_error', 'Send a User-Agent.');

  const keyLength = headers.get('Idempotency-Key')?.length ?? 1;
  if (keyLength < 1 || keyLength > 256) {
    return refusal(400, 'invalid_idempotency_key', 'The key must have 1 to 256 characters.');
  }
  return undefined;
}

// Written apart from the form's own address rule, so that each is a check on the other.
export const bareAddress = /^[^\s@<>(),;:"\P{ASCII}]+@[A-Za-z\d-]+(\.[A-Za-z\d-]+)+$/u;
const withName = /^(?:"(?:[^"\\\r\n]|\\.)*" ?|[^"<>,;@\r\n]*)<([^<>]+)>$/;

const address = z
  .string()
  .refine(
    (text) => bareAddress.test(withName.exec(text)?.[1] ?? text),
    'Use `email@example.com` or `Name <email@example.com>`, with an ASCII address.',
  );
const addresses = z.union([address, z.array(address).min(1).max(50)]);

export const payloadSchema = z.object({
  from: address,
  to: addresses,
  reply_to: addresses.optional(),
  subject: z.string().regex(/^[^\r\n]*$/, 'A subject cannot hold a line break.'),
  html: z.string().optional(),
  text: z.string().optional(),
});

export type Payload = z.infer<typeof payloadSchema>;

export function parsePayload(body: unknown): Payload | Response {
  const fields = z.record(z.string(), z.unknown()).safeParse(body).data;
  if (!fields) return refusal(400, 'validation_error', 'The body must be a JSON object.');

  const required = ['from', 'to', 'subject', fields.text ? 'text' : 'html'];
  const missing = required.find((name) => !fields[name]);
  if (missing) return refusal(422, 'missing_required_field', `Missing \`${missing}\` field.`);

  const { data, error } = payloadSchema.safeParse(fields);
  if (data) return data;
  const faults = error.issues.map(
    (issue) => `Invalid \`${String(issue.path[0])}\` field. ${issue.message}`,
  );
  return refusal(422, 'validation_error', faults.join(' '));
}
