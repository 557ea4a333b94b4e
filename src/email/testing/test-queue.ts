import { createLetters, type LetterOptions } from '../../server/letters';
import { MailQueue, type SendingOptions } from '../queue/mail-queue';
import { fileStore, type Files } from '../store/file-store';
import { memoryFiles } from '../store/memory';
import type { FakeProvider } from './fake-provider';
import type { VirtualClock } from './virtual-clock';

export interface TestQueueOptions extends Pick<LetterOptions, 'content' | 'limits'> {
  mailbox: FakeProvider;
  clock: VirtualClock;
  files: Files;
  sending?: Partial<SendingOptions>;
}

/** One life of a server's queue. Killing it ends its timers, its locks and its reach to the files. */
export function testQueue({ mailbox, clock, files, sending, ...letters }: TestQueueOptions) {
  let isAlive = true;
  const own = sending?.clock ?? clock;
  const mortal = {
    now: own.now,
    after: (delay: number, callback: () => void) => own.after(delay, () => isAlive && callback()),
  };
  const whileAlive =
    <Args extends unknown[], Result>(call: (...args: Args) => Promise<Result>) =>
    (...args: Args): Promise<Result> =>
      isAlive ? call(...args) : new Promise(() => undefined);
  const reach: Files = {
    list: whileAlive((folder) => files.list(folder)),
    read: whileAlive((path) => files.read(path)),
    write: whileAlive((path, text) => files.write(path, text)),
    delete: whileAlive((path) => files.delete(path)),
    lock: memoryFiles().lock,
  };
  const { provider } = { ...mailbox, ...sending };
  const queue = new MailQueue({
    ...{ provider, callsPerSecond: 2, perDay: 0, log: () => undefined },
    store: fileStore(reach, mortal),
    letters: createLetters({ ...letters, secret: provider?.key }),
    ...sending,
    clock: mortal,
  });
  queue.keepSending();
  return { queue, kill: () => void (isAlive = false) };
}
