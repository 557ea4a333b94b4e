import type { Health } from '../email/queue/health';

export const healthPath = '/healthz/sending';

export const healthResponse = (health: Health): Response =>
  Response.json(health, {
    status: health.cause ? 503 : 200,
    headers: { 'cache-control': 'no-store' },
  });
