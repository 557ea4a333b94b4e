import type { Email } from '../client';

export const sampleEmail: Email = {
  from: 'Acme <hello@acme.example>',
  to: ['ada@mail.example'],
  reply_to: 'desk@acme.example',
  subject: 'Hello',
  html: '<p>Hello, Ada</p>',
  text: 'Hello, Ada',
};
