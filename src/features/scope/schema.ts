import type { z } from 'zod';
import { action, flag, group, line, link, list, literal, text } from '../../content/schema/fields';
import { head, layout } from '../../content/schema/pages';

const key = literal('Key', 'A short name for the rules to use. Visitors never see it.');

const option = group('Answer', {
  key,
  label: line('Label'),
  phrase: line('Within a sentence', 'For {answers} in a reason. Empty uses the label.').optional(),
  counted: flag('Ask how many').optional(),
  urgent: flag('Emergency', 'Shows the hotline, and offers no brief to send.').optional(),
});

const question = group('Question', {
  heading: line('Question'),
  hint: text('Hint').optional(),
  term: line('Heading in the brief'),
  several: flag('Allow several answers').optional(),
  options: list('Answers', option),
});

const service = group('Service', {
  key,
  title: line('Name'),
  link: link('Its page'),
  formOption: literal(
    'Option in the contact form',
    'The English option in lower case, with hyphens for spaces: red-team-operations.',
  ),
  receive: text('What the client receives'),
  prepare: list('What to have ready', line('Item')),
});

const rule = group('Rule', {
  when: list('When any of these is chosen', literal('Key of an answer')),
  and: list('And any of these', literal('Key of an answer')).optional(),
  service: literal('Key of the service', 'Without one, the reason suits any service.').optional(),
  reason: text('Reason', '{answers} becomes the chosen answers from the first list.'),
  action: action.optional(),
});

const tool = group('Scoping', {
  name: line('Name of the questions', 'Read out by screen readers.'),
  questions: list('Questions', question, 'Each answer to the first must lead to a service.'),
  services: list('Services', service),
  rules: list('Rules', rule, 'The first that fits picks the service. Later ones add to it.'),
  howMany: line('Label of a number'),
  badCount: line(
    'Message for a number of over 100 characters',
    '{most} becomes the largest whole number allowed.',
  ),
  emergency: group('In an emergency', { heading: line('Heading'), text: text('Text'), action }),
  status: line('When a service is found', '{service} becomes its name.'),
  jump: line('Link down to the brief'),
  brief: group('The brief', {
    title: line('Title'),
    service: line('Above the service'),
    awaited: line('In place of the service'),
    awaitedText: text('Under that'),
    unanswered: line('In place of an answer'),
    counted: line('An answer with a number', 'Use {answer} and {count}.'),
    why: line('Heading of the reasons'),
    second: line('Heading of the second service'),
    receive: line('Heading of what is received'),
    prepare: line('Heading of what to have ready'),
    smallPrint: text('Small print'),
  }),
  send: action,
  sendNote: text('Note under the buttons'),
  print: line('Button that prints'),
  copy: line('Button that copies'),
  copied: line('After copying'),
  notCopied: text('When the browser refuses to copy'),
  restart: line('Button that clears the answers'),
  noScripts: text('Without JavaScript'),
});

export const scope = group('Scoping page', { ...head, tool, ...layout });

export type ScopeWords = z.infer<typeof tool>;
export type ScopeOption = z.infer<typeof option>;
export type ScopeService = z.infer<typeof service>;
