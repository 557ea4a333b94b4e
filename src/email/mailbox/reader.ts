import { Hono } from 'hono';
import type { Faults } from './faults';
import { emailSandbox, mailboxPage } from './page';
import type { Message, Store } from './store';

// Neither the page nor an email may run a script or load anything from elsewhere.
const basePolicy = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";
const pagePolicy = `${basePolicy}; frame-src 'self'; form-action 'self'; frame-ancestors 'none'`;
const emailPolicy = `${basePolicy}; frame-ancestors 'self'; sandbox ${emailSandbox}`;

/** The routes that a person uses to read the mail. */
export function reader(store: Store, faults: Faults): Hono {
  const find = (id?: string): Message | undefined => store.list().find((each) => each.id === id);

  return new Hono()
    .get('/', (context) => {
      const { message, part } = context.req.query();
      const page = mailboxPage({
        messages: store.list(),
        open: find(message) ?? store.list().at(-1),
        part: part === 'text' ? 'text' : 'html',
        faults: faults.list(),
      });
      return context.html(page, 200, { 'Content-Security-Policy': pagePolicy });
    })
    .get('/messages/:id/html', (context) => {
      const markup = find(context.req.param('id'))?.html;
      if (markup === undefined) return context.notFound();
      return context.html(markup, 200, { 'Content-Security-Policy': emailPolicy });
    })
    .post('/clear', (context) => {
      store.clear();
      return context.redirect('/', 303);
    });
}
