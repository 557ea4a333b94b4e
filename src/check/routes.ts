import { fileProblem, type Problem } from '../content/problem';
import { definitions, isWaitingList, keyOfUnrouted, neededFiles } from '../engine/kinds';
import { publicationAt } from '../engine/publication';
import type { ContentFile } from '../engine/read/entry';

/** Addresses that no page may use. A trailing /* also reserves everything below. */
export const reserved: string[] = [
  ...['/api', '/admin', '/static', '/page-data', '/images'].map((path) => `${path}/*`),
  ...definitions.flatMap(({ reserves = [] }) => reserves),
];

// Whether the address belongs to another kind, whose component needs that kind's fields.
const belongsToAnother = ({ route, kind }: ContentFile): boolean =>
  definitions.some(
    ({ name, location }) =>
      'route' in location &&
      location.route === route &&
      name !== kind &&
      !isWaitingList({ kind: name }),
  );

/** Until a list has a published entry, another page may have its address. */
function listProblems(list: ContentFile, due: number, other?: string): Problem[] {
  if (!other || due === Infinity) return [];
  const message = `The list in ${list.file} takes the address ${list.route} once it has a published entry. Move this page's words there, or rename this file.`;
  return [fileProblem(other, message, due <= Date.now() ? undefined : 'address of a list')];
}

/** Files that are missing, or whose address is taken. */
export function routeProblems(contentFiles: readonly ContentFile[]): Problem[] {
  const problems: Problem[] = [];
  const report = (file: string, message: string) => problems.push(fileProblem(file, message));
  const owners = new Map<string | undefined, string>();

  for (const contentFile of contentFiles) {
    const { file, route, language } = contentFile;
    const name = keyOfUnrouted(contentFile);
    const key = (!isWaitingList(contentFile) && route) || (language ? `${language}/${name}` : name);
    const owner = owners.get(key);
    if (owner) {
      const what = route ? `the address ${route}` : 'the same settings';
      report(file, `${owner} and ${file} both give ${what}. Rename or remove one.`);
    } else if (
      reserved.some((each) => each.replace('/*', '') === route) ||
      belongsToAnother(contentFile)
    ) {
      report(file, `The site keeps the address ${route} for itself. Rename this file.`);
    } else if (route.endsWith('/index')) {
      report(file, 'Web servers give the name "index" to the page above it. Rename this file.');
    }
    owners.set(key, owner ?? file);
  }

  for (const { file, kind, route } of neededFiles) {
    if (!isWaitingList({ kind }) && !owners.has(route || kind))
      report(file, 'This file is missing, and the site needs it. Put it back.');
  }
  const { dueOf } = publicationAt(Date.now(), { contentFiles });
  for (const list of contentFiles.filter((each) => isWaitingList(each) && !each.language)) {
    problems.push(...listProblems(list, dueOf(list), owners.get(list.route)));
  }
  return problems;
}
