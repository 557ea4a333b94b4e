import { imageKey } from './images/picture';
import { formatsOf, type Language } from './language/language';

/** The size in bytes of each file in content/files/, by its address. */
export type FileSizes = ReadonlyMap<string, number>;

/** Whether a browser could run this file as part of the site, on a host that sets no headers. */
export const canRun = (name: string): boolean =>
  /\.(s?html?|xht(ml)?|mht(ml)?|svgz?|x[ms]l|xslt|xsd|rss|atom|rdf|[cm]?js|wasm|css)$/i.test(name);

function sizeInWords(bytes: number, language: Language): string {
  const [unit, amount] =
    bytes < 999_500 ? ['kilobyte', Math.max(1, bytes / 1e3)] : ['megabyte', bytes / 1e6];
  const maximumFractionDigits = unit === 'megabyte' ? 1 : 0;
  return amount.toLocaleString(formatsOf(language), { style: 'unit', unit, maximumFractionDigits });
}

/** Such as PDF and 1.2 MB, for a link into content/files/. The editor's preview knows no sizes. */
export function describeFile(
  link: string,
  { files, language }: { files?: FileSizes; language: Language },
): string[] {
  const address = imageKey(link.replace(/[?#].*/, ''));
  const bytes = files?.get(address);
  if (!address.startsWith('/files/') || (files && bytes === undefined)) return [];
  const type = /\.(\w+)$/.exec(address)?.[1]?.toUpperCase();
  return [type ?? [], bytes === undefined ? [] : sizeInWords(bytes, language)].flat();
}
