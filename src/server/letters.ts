import type { Letters } from '../email/queue/context';
import type { Job } from '../email/queue/job';
import {
  confirmationOf,
  digestEmail,
  noteOf,
  notificationOf,
  recipientOf,
  type Posted,
  type Words,
} from '../features/forms/emails';
import { writeLink, type LinkRequest } from '../features/newsletter/server/steps';
import type { Limits } from '../lib/http/limits';
import type { RelayContent } from './relay-content';

export interface LetterOptions {
  /** Asked for each email, because under `npm run dev` the words change while the queue runs. */
  content: () => Pick<RelayContent, 'form' | 'mail' | 'forms' | 'newsletter' | 'translations'>;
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
  const servedForm = (posted: Posted): Words | undefined =>
    wordsFor(posted).forms.find(({ form }) => form.name === posted.place?.form);
  /** If its form has left the site, the answers go to the general inbox under their names. */
  function wordsOfForm(posted: Posted): Words {
    if (!posted.place) return wordsFor(posted);
    const { form, mail } = content();
    const gone = { ...form, heading: posted.place.form, fields: [] };
    return servedForm(posted) ?? { form: gone, mail: { ...mail, inboxes: [] } };
  }
  const postedIn = (job: Job): Posted => job.content as Posted;

  return {
    write(job, members) {
      const posted = postedIn(job);
      switch (job.kind) {
        case 'notification':
          return notificationOf(posted, wordsOfForm(posted), job.corrects);
        case 'confirmation':
          return confirmationOf(posted, wordsOfForm(posted));
        case 'digest': {
          const note = (held: Job) =>
            noteOf(postedIn(held), wordsOfForm(postedIn(held)), held.corrects);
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
    async whyNotConfirm(job) {
      const posted = postedIn(job);
      const email = recipientOf(posted);
      if (!email) return 'no address';
      if (posted.place && !servedForm(posted)) return 'its form has gone';
      const forRecipient = await limits.ofRecipient('confirmation', email, job.key);
      const isAllowed = forRecipient.allowed && (await limits.ofConfirmations(job.key)).allowed;
      return isAllowed ? undefined : 'limit';
    },
  };
}
