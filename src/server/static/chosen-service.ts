import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import { html } from '../../lib/html';
import { fileInMemory, type SiteFile } from './files';

const quickly = { params: { [constants.BROTLI_PARAM_QUALITY]: 6 } };

/**
 * The name of the contact page with the option chosen that `?service=` names, which a browser
 * without scripts cannot do for itself. Each is made once, and added to `files`.
 */
export function withChosenService(
  files: Map<string, SiteFile>,
  name: string,
  query: string,
): string {
  const service =
    query && name.endsWith('/contact/index.html') && new URLSearchParams(query).get('service');
  const file = files.get(name);
  if (!service || !file?.bytes) return name;
  const variant = `${name}?${service}.html`;
  if (files.has(variant)) return variant;

  const option = `<option value="${html`${service}`.markup}"`;
  if (!file.bytes.includes(`${option}>`)) return name;
  const page = String(file.bytes)
    .replace(/(<option value="[^"]*") selected=""/, '$1')
    .replace(`${option}>`, () => `${option} selected="">`);
  const forms = {
    '': Buffer.from(page),
    '.br': brotliCompressSync(page, quickly),
    '.gz': gzipSync(page),
  };
  for (const [suffix, bytes] of Object.entries(forms))
    files.set(variant + suffix, fileInMemory(bytes));
  return variant;
}
