import { colorFaults } from '../../content/brand/colors';
import type { CheckContext } from '../../content/compose/composer';
import { isLanguageCode } from '../../content/language/language';
import type { FieldFault } from '../../content/problem';
import type { Entry } from '../../content/schema/kind';
import type { SiteRecord } from '../../content/schema/site';
import { sharedValuePattern, type SharedValues } from '../../content/values';
import { quote } from '../../content/wording';
import { formatFaults } from './formats';

function figureNameFaults(site: SiteRecord): FieldFault[] {
  const values = Object.entries(site).filter(([, value]) => typeof value === 'string');
  const taken = new Set([...values.map(([name]) => name), 'hotlineLink']);
  return site.figures.flatMap(({ name }, index) => {
    const path = ['figures', index, 'name'];
    if (!/^\w+$/.test(name)) {
      return [{ path, message: `${quote(name)} cannot be a name. Use only letters and digits.` }];
    }
    if (taken.has(name)) {
      return [{ path, message: `${quote(name)} already names a shared value. Choose another.` }];
    }
    taken.add(name);
    return [];
  });
}

// A value in a cycle still contains its own `${name}`, or an unfilled `${hotlineLink}`.
function cycleFaults({ figures }: SiteRecord, values: SharedValues): FieldFault[] {
  return [...values].flatMap(([name, value]) => {
    const figure = figures.findIndex((each) => each.name === name);
    const path = figure < 0 ? [name] : ['figures', figure, 'value'];
    const unfilled = [...value.matchAll(sharedValuePattern)]
      .map(([, used]) => used)
      .find((used) => used === name || used === 'hotlineLink');
    if (!unfilled) return [];
    const message = `"\${${unfilled}}" depends on the values in this file, so it goes round in a circle. Write it out.`;
    return [{ path, message }];
  });
}

function languageFaults({ languages = [] }: SiteRecord): FieldFault[] {
  return languages.flatMap((language, index) => {
    const fault = (field: 'code' | 'locale', why: string) => [
      { path: ['languages', index, field], message: `${quote(language[field])} ${why}` },
    ];
    if (!isLanguageCode(language.code))
      return fault('code', 'cannot be a code. Use two small letters other than en, such as ar.');
    if (languages.findIndex(({ code }) => code === language.code) < index)
      return fault('code', 'is listed twice. Keep one.');
    if (/^[a-z]{2}(-[A-Z]{2})?$/.test(language.locale)) return [];
    return fault('locale', 'is not a locale. Write the language and the country, as in ar-SA.');
  });
}

export function checkSiteSettings(
  { record: site }: Entry<SiteRecord>,
  { values }: CheckContext,
): FieldFault[] {
  if (!values) return [];
  return [
    ...formatFaults(site, values),
    ...figureNameFaults(site),
    ...cycleFaults(site, values),
    ...languageFaults(site),
    ...colorFaults(site.colors),
  ];
}
