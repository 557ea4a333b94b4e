import { Hono } from 'hono';
import { cors } from 'hono/cors';
import { z } from 'zod';
import { contacts } from './contacts';
import { deliveries } from './deliveries';
import { Faults, faultSchema, type Host } from './faults';
import { localOnly } from './local-only';
import { Plan, planSchema } from './plan';
import { reader } from './reader';
import { receive } from './receive';
import type { Store } from './store';
import { jsonOf, refusal } from './validate';

/** One `POST /emails`, whether or not it was accepted. */
export interface Call {
  headers: Record<string, string>;
  body: unknown;
}

const callsKept = 200;

export function createMailbox(store: Store, now = () => performance.now()): Hono<Host> {
  const app = new Hono<Host>();
  const faults = new Faults();
  const plan = new Plan(now);
  let calls: Call[] = [];

  app.use(localOnly);

  app.use(
    '/emails',
    cors({ origin: (origin) => origin, allowMethods: ['POST'], exposeHeaders: ['Retry-After'] }),
  );
  app.post('/emails', async (context) => {
    const body = await jsonOf(context.req.raw);
    calls = [...calls, { headers: context.req.header(), body }].slice(-callsKept);
    return receive(context, body, store, faults, plan);
  });
  app.all('/emails', () => refusal(405, 'method_not_allowed', 'Use POST.'));

  app.route('/', deliveries(store, plan));
  app.get('/calls', () => Response.json(calls));
  app.get('/messages', () => Response.json(store.list()));
  app.delete('/messages', (context) => {
    store.clear();
    calls = [];
    return context.body(null, 204);
  });

  app.get('/faults', () => Response.json(faults.list()));
  app.post('/faults', async ({ req }) => {
    const { data, error } = z.array(faultSchema).safeParse([await jsonOf(req.raw)].flat());
    if (error) return refusal(422, 'validation_error', z.prettifyError(error));
    faults.set(data);
    return Response.json(data);
  });
  app.delete('/faults', (context) => {
    faults.set([]);
    return context.body(null, 204);
  });

  app.get('/plan', () => Response.json(plan.limits));
  app.post('/plan', async ({ req }) => {
    const { data, error } = planSchema.safeParse(await jsonOf(req.raw));
    if (error) return refusal(422, 'validation_error', z.prettifyError(error));
    plan.set(data);
    return Response.json(data);
  });

  app.route('/contacts', contacts(faults, plan));
  app.route('/', reader(store, faults));
  app.notFound(() => refusal(404, 'not_found', 'There is nothing at this address.'));
  return app;
}
