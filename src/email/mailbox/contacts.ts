import { randomUUID } from 'node:crypto';
import { Hono, type Context } from 'hono';
import { z } from 'zod';
import type { Faults, Host } from './faults';
import type { Plan } from './plan';
import { bareAddress, checkHeaders, jsonOf, refusal } from './validate';

export interface Contact {
  id: string;
  email: string;
  unsubscribed: boolean;
  segments?: string[];
}

const changeSchema = z.object({ unsubscribed: z.boolean().optional() });
const newcomerSchema = changeSchema.extend({ email: z.string().regex(bareAddress) });

/** The provider's mailing list, kept until the mailbox stops. */
export function contacts(faults: Faults, plan: Plan): Hono<Host> {
  let list: Contact[] = [];

  const find = (name: string): Contact | undefined =>
    list.find(({ id, email }) => id === name || email === name);

  function create({ email, unsubscribed = false }: z.infer<typeof newcomerSchema>): Response {
    // A known contact is left as it is, so that a caller cannot count on this to resubscribe it.
    const contact = find(email) ?? { id: randomUUID(), email, unsubscribed };
    if (!list.includes(contact)) list.push(contact);
    return Response.json({ object: 'contact', id: contact.id }, { status: 201 });
  }

  function update(name: string, change: z.infer<typeof changeSchema>): Response {
    const contact = find(name);
    if (!contact) return refusal(404, 'not_found', 'There is no such contact.');
    Object.assign(contact, change);
    return Response.json({ object: 'contact', id: contact.id });
  }

  function join({ name, segment }: Record<'name' | 'segment', string>): Response {
    const contact = find(name);
    if (!contact) return refusal(404, 'not_found', 'There is no such contact.');
    contact.segments = [...new Set(contact.segments).add(segment)];
    return Response.json({});
  }

  async function answer<Body>(
    context: Context<Host>,
    schema: z.ZodType<Body>,
    act: (body: Body) => Response,
  ): Promise<Response> {
    const refused = checkHeaders(context.req.raw.headers) ?? plan.countCall();
    if (refused) return refused;
    const { data, error } = schema.safeParse(await jsonOf(context.req.raw));
    if (error) return refusal(422, 'validation_error', z.prettifyError(error));
    return faults.answer(context, JSON.stringify([context.req.url, data]), () => act(data));
  }

  return new Hono<Host>()
    .post('/', (context) => answer(context, newcomerSchema, create))
    .patch('/:name', (context) =>
      answer(context, changeSchema, (change) => update(context.req.param('name'), change)),
    )
    .post('/:name/segments/:segment', (context) =>
      answer(context, z.unknown(), () => join(context.req.param())),
    )
    .get('/', () => Response.json({ object: 'list', data: list }))
    .delete('/', (context) => {
      list = [];
      return context.body(null, 204);
    });
}
