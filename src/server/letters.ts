import type { Letters } from '../email/queue/context';
import type { Job } from '../email/queue/job';
import {
  confirmationOf,
  digestEmail,
  noteOf,
  notificationOf,
  type Posted,
} from '../features/contact/emails';
import { writeLink, type LinkRequest } from '../features/newsletter/server/steps';
import type { Limits } from '../lib/http/limits';
import type { RelayContent } from './relay-content';

export interface LetterOptions {
  /** Asked for each email, because under `npm run dev` the words change while the queue runs. */
  content: () => Pick<RelayContent, 'form' | 'mail' | 'newsletter' | 'translations'>;
  limits: Limits;
  /** Seals the newsletter's links. */
  secret: string | undefined;
}

/** Turns what waits in the queue into emails, with this build's words and addresses. */
export function createLetters({ content, limits, secret }: LetterOptions): Letters {
  /** A language that the site no longer has gets English. */
  function wordsFor({ language }: { language: string }): ReturnType<typeof content> {
    const others = Object.values(content().translations ?? {});
    return others.find(({ mail }) => mail.lang === language) ?? content();
  }
  const postedIn = (job: Job): Posted => job.content as Posted;

  return {
    write(job, members) {
      const posted = postedIn(job);
      switch (job.kind) {
        case 'notification':
          return notificationOf(posted, wordsFor(posted), job.corrects);
        case 'confirmation':
          return confirmationOf(posted, wordsFor(posted));
        case 'digest': {
          const note = (held: Job) =>
            noteOf(postedIn(held), wordsFor(postedIn(held)), held.corrects);
          return digestEmail(members.map(note), content().mail);
        }
        case 'link': {
          const request = job.content as LinkRequest;
          const { newsletter, mail } = wordsFor(request);
          if (!secret) throw new Error('A link cannot be sealed without the key.');
          return writeLink(request, secret, { content: newsletter, mail });
        }
        default:
          throw new Error(`A ${job.kind} job is no email.`);
      }
    },
    async mayConfirm(job) {
      const { email } = postedIn(job).enquiry;
      const forRecipient = await limits.ofRecipient('confirmation', email, job.key);
      return forRecipient.allowed && (await limits.ofConfirmations(job.key)).allowed;
    },
  };
}
