import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

export interface Written {
  id: number;
  name: string;
  html?: string;
  /** Further elements, as XML. */
  more?: string;
  [field: `wp:${string}`]: string;
}

export const meta = (key: string, value: string | number): string =>
  `<wp:postmeta><wp:meta_key>${key}</wp:meta_key><wp:meta_value><![CDATA[${value}]]></wp:meta_value></wp:postmeta>`;

function itemOf({ id, name, html = 'Words.', more = '', ...given }: Written, site: string): string {
  const fields = {
    'wp:post_type': 'post',
    'wp:status': 'publish',
    'wp:post_date': '2024-05-06 09:00:00',
    ...given,
  };
  const path = fields['wp:post_type'] === 'page' ? name : `2024/05/${name}`;
  return `<item><title>${name}</title><link>${site}/${path}/</link>
<wp:post_id>${id}</wp:post_id><wp:post_name>${name}</wp:post_name>
<content:encoded><![CDATA[${html}]]></content:encoded>${more}
${Object.entries(fields)
  .map(([field, value]) => `<${field}>${value}</${field}>`)
  .join('')}</item>`;
}

/** Writes an export beside a content folder, and gives its path. */
export function writeExport(
  directory: string,
  items: Written[],
  site = 'https://old.example',
): string {
  const path = join(directory, '..', 'export.xml');
  const author =
    '<wp:author><wp:author_login>ada</wp:author_login><wp:author_email>ada@mail.example</wp:author_email><wp:author_display_name>Ada King</wp:author_display_name></wp:author>';
  writeFileSync(
    path,
    `<?xml version="1.0" encoding="UTF-8"?>\n<rss version="2.0"><channel><link>${site}</link>
<wp:wxr_version>1.2</wp:wxr_version>${author}\n${items.map((item) => itemOf(item, site)).join('\n')}\n</channel></rss>\n`,
  );
  return path;
}
