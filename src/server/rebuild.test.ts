import { createServer } from 'node:http';
import { listen } from './listen';
import { rebuildIfDue, rebuildSchedule } from './rebuild';

const due = Date.parse('2027-03-01T09:29:30Z');
let [calls, status] = [[] as string[], 200];
const hook = createServer((request, response) => {
  calls.push(`${request.method} ${new Date(Date.now()).toISOString()}`);
  response.writeHead(status).end();
});
let env;

beforeAll(async () => void (env = { NETLIFY_BUILD_HOOK: await listen(hook, '127.0.0.1', 0) }));
beforeEach(() => void ([calls, status] = [[], 200]));
afterEach(() => jest.restoreAllMocks());
afterAll(() => void hook.close());

const runAt = (moment: number, settings = env) => {
  jest.spyOn(Date, 'now').mockReturnValue(moment);
  return rebuildIfDue(due, settings);
};

test('asks for nothing before the moment, and ever more seldom while no deploy follows', async () => {
  expect(rebuildSchedule(due)).toBe('30 * * * *');
  for (let hour = -1000; hour < 365 * 24; hour++) await runAt(due + 30_000 + hour * 3_600_000);
  expect(calls.slice(0, 4)).toEqual(
    ['09', '10', '11', '13'].map((hour) => `POST 2027-03-01T${hour}:30:00.000Z`),
  );
  expect(calls).toHaveLength(15);
});

test('a run that starts late still asks', async () => {
  await runAt(due + 40 * 60_000);
  expect(calls).toHaveLength(1);
});

test('says so when it cannot ask', async () => {
  await expect(runAt(due + 60_000, {})).rejects.toThrow('NETLIFY_BUILD_HOOK is not set');
  status = 404;
  await expect(runAt(due + 60_000)).rejects.toThrow('answered 404');
});
