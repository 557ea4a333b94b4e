import { Hono } from 'hono';
import { z } from 'zod';
import type { Plan } from './plan';
import type { Store } from './store';
import { checkHeaders, jsonOf, refusal } from './validate';

/** The provider's key that may only send. */
export const sendOnlyKey = 're_send_only';

const eventsSchema = z.record(
  z.string(),
  z.enum(['sent', 'delivered', 'delivery_delayed', 'bounced', 'suppressed', 'failed']),
);

export type DeliveryEvents = z.infer<typeof eventsSchema>;

/** What became of each email. All are delivered, but to the addresses that a tester has named. */
export function deliveries(store: Store, plan: Plan): Hono {
  let events: DeliveryEvents = {};
  return new Hono()
    .post('/deliveries', async ({ req }) => {
      const { data, error } = eventsSchema.safeParse(await jsonOf(req.raw));
      if (error) return refusal(422, 'validation_error', z.prettifyError(error));
      return Response.json((events = data));
    })
    .get('/emails/:id', ({ req }) => {
      const refused = checkHeaders(req.raw.headers) ?? plan.countCall();
      if (refused) return refused;
      if (req.header('Authorization')?.endsWith(` ${sendOnlyKey}`)) {
        return refusal(401, 'restricted_api_key', 'This key may only send.');
      }
      const message = store.list().find(({ id }) => id === req.param('id'));
      if (!message) return refusal(404, 'not_found', 'There is no such email.');
      const [to = ''] = [message.to].flat();
      return Response.json({
        object: 'email',
        id: message.id,
        last_event: events[to] ?? 'delivered',
      });
    });
}
