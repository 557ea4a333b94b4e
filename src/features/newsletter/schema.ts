import type { z } from 'zod';
import { action, drawing, group, line, text } from '../../content/schema/fields';
import { layout, pictureHero } from '../../content/schema/pages';

const answer = (label: string) => group(label, { heading: line('Heading'), lead: text('Lead') });

/** What the server says about a subscription. The footer box's own words are in interface.md. */
export const newsletter = group('Newsletter', {
  eyebrow: line('Small label', 'Above the heading of the email and of each page.'),
  email: group('Email with the link', {
    subject: line('Subject'),
    heading: line('Heading'),
    text: text('Text'),
    button: line('Button'),
    expiry: text('How long the link works', 'It works for two to three days.'),
    footnote: text('Footnote'),
  }),
  pages: group('Pages', {
    confirm: answer('The link was opened'),
    subscribed: answer('The button was pressed'),
    expired: answer('The link has expired or was altered'),
    sent: answer('The link was sent'),
    invalid: answer('The address is not valid'),
    limited: answer('Too many tries'),
    failed: answer('Something failed'),
    closed: answer('Nobody can subscribe'),
  }),
  addressLabel: line('Label of the address field'),
  sendButton: line('Button that sends a link'),
  confirmButton: line('Button that confirms'),
  onward: action,
  hero: pictureHero,
  drawing: drawing.optional(),
  sections: layout.sections,
});

export type NewsletterRecord = z.infer<typeof newsletter>;
