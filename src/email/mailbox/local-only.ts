import type { MiddlewareHandler } from 'hono';
import { refusal } from './validate';

const loopback = /^https?:\/\/(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/;

/**
 * Listening on loopback is not enough, since any site that the developer visits can make their
 * browser call it. `Origin` gives such a call away, and `Host` does when the site has pointed its
 * own name at 127.0.0.1.
 */
export const localOnly: MiddlewareHandler = async ({ req }, next) => {
  const own = `http://${req.header('Host') ?? new URL(req.url).host}`;
  const origin = req.header('Origin') ?? own;
  // The site on another local port may send mail, as it does in direct mode, but not read or steer.
  const isWelcome = req.path === '/emails' ? loopback.test(origin) : origin === own;

  if (loopback.test(own) && isWelcome) return next();
  return refusal(403, 'forbidden', 'The mailbox answers local callers only.');
};
