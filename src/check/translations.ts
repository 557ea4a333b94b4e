import { nameInEnglish, type Language } from '../content/language/language';
import { isRetired } from '../content/moves';
import { fileProblem, type Problem } from '../content/problem';
import { entriesOf } from '../content/schema/kind';
import { siteKind } from '../content/schema/site';
import { problemAt, type ContentFile } from '../engine/read/entry';
import { languagesIn } from '../engine/translation/editions';
import { ownKey, pairingIn } from '../engine/translation/pairing';
import { sentenceWarnings } from './sentences';

const warning = (file: string, message: string): Problem =>
  fileProblem(file, message, 'unused translation');

function languageProblems(language: Language, contentFiles: readonly ContentFile[]): Problem[] {
  const { code } = language;
  const name = nameInEnglish(language);
  const { translationOf } = pairingIn(contentFiles);
  const unpaired = new Map(
    contentFiles.filter((each) => each.language === code).map((each) => [ownKey(each), each]),
  );
  const problems = contentFiles
    .filter((contentFile) => !contentFile.language)
    .flatMap((contentFile): Problem[] => {
      const { entry, file, route } = contentFile;
      if (route === `/${code}`) {
        return [fileProblem(file, `The address ${route} belongs to ${name}. Rename this file.`)];
      }
      const translated = translationOf(code, contentFile);
      if (translated) unpaired.delete(ownKey(translated));
      if (!entry || isRetired(entry.record) || !translated?.translation) return [];
      const faults = sentenceWarnings(entry, translated.translation);
      return faults.map((fault) => problemAt(translated, fault));
    });
  const orphans = [...unpaired.values()].map(({ file }) => {
    const missing = file.slice(code.length + 1);
    return warning(file, `This is not used, because there is no ${missing}. Rename or remove it.`);
  });
  return [...problems, ...orphans];
}

/** The sentences that are not translated or are out of date. A page may be in English only. */
export function translationProblems(contentFiles: readonly ContentFile[]): Problem[] {
  const entries = contentFiles.flatMap(({ entry }) => entry ?? []);
  const [site] = entriesOf(siteKind, entries);
  if (!site) return [];

  const listed = site.record.languages?.map(({ code }) => code) ?? [];
  const unlisted = new Map(
    contentFiles.flatMap(({ language, file }) =>
      language && !listed.includes(language) ? [[language, file]] : [],
    ),
  );
  return [
    ...[...unlisted].map(([code, file]) =>
      warning(file, `Nothing in ${code}/ is used. To offer it, add it to "languages" in site.md.`),
    ),
    ...languagesIn(entries).flatMap((language) => languageProblems(language, contentFiles)),
  ];
}
