import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeEntry } from '../../src/engine/read/write';

/** In every post, so that a search for it has the most to rank. */
const commonWord = 'intrusion';

const syllables = 'ba ce di fo gu ha je ki lo mu na pe ri so tu va we xi yo zu'.split(' ');

/** A few words are common and most are rare, as in real text. The same seed gives the same words. */
function wordsFrom(seed: number): (count: number) => string {
  let state = seed;
  const word = (): string => {
    state = (state * 48_271) % 2_147_483_647;
    const rank = Math.floor(30_000 ** (state / 2_147_483_647));
    return [...rank.toString(20)].map((digit) => syllables[parseInt(digit, 20)]).join('');
  };
  return (count) => Array.from({ length: count }, word).join(' ');
}

export function post(number: number): string {
  const words = wordsFrom(number * 7919);
  const parts = Array.from(
    { length: 4 },
    () => `## ${words(4)}\n\n${words(110)}.\n\n${words(110)}.`,
  );
  const table = `| ${words(1)} | ${words(1)} |\n| --- | --- |\n| ${words(3)} | ${words(8)} |`;
  const code = `\`\`\`python\nif count > ${number}:\n    print("${words(3)}")\n\`\`\``;
  const record = {
    title: `Note ${number}: ${words(4)}`,
    description: `An ${commonWord}, number ${number}: ${words(12)}.`,
    date: new Date(Date.UTC(2015, 0, number)).toISOString().slice(0, 10),
    tags: [`Topic ${number % 20}`, `Sector ${number % 7}`],
  };
  return writeEntry(record, [`An ${commonWord}.`, ...parts, table, code].join('\n\n'));
}

/** Posts of about 900 words, each with headings, a table, code and two tags. */
export function addPosts(content: string, count: number): void {
  mkdirSync(join(content, 'blog'), { recursive: true });
  for (let number = 1; number <= count; number++) {
    writeFileSync(join(content, 'blog', `generated-${number}.md`), post(number));
  }
}
