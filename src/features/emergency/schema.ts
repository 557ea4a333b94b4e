import type { z } from 'zod';
import { action, group, line, list, text } from '../../content/schema/fields';
import { head, layout, openingPicture } from '../../content/schema/pages';

const title = line('Title', 'An instruction that is enough by itself.');
const description = text('Description');

const advice = (label: string) =>
  group(label, {
    heading: line('Heading'),
    items: list('Items', group('Advice', { title, description, action: action.optional() })),
  });

const tool = group(
  'Emergency sheet',
  {
    call: line('Above the hotline', 'The number itself comes from the site settings.'),
    warning: group('Warning about email', { heading: line('Heading'), text: text('Text') }),
    steps: advice('What to do'),
    mistakes: advice('What not to do'),
    ready: group('What to have ready', {
      heading: line('Heading'),
      intro: text('Introduction').optional(),
      items: list('Items', line('Item')),
    }),
    paper: group('The paper copy', {
      text: text('Why to print it'),
      print: line('Button'),
      blanks: list('Lines to fill in by hand', line('Label'), 'Shown only on paper.'),
    }),
  },
  'It should print on one sheet, so look at the print preview after adding to it.',
);

export const emergency = group('Emergency page', {
  ...head,
  // No buttons or drawing: nothing may compete with the hotline.
  hero: group('Opening', { heading: line('Heading'), lead: text('Lead'), ...openingPicture }),
  tool,
  sections: layout.sections,
  closing: layout.closing,
});

export type EmergencyWords = z.infer<typeof tool>;
