import { tooManyBytes, tooManyPixels } from '../../content/images/size';
import type { ContentFile } from '../../engine/read/entry';
import { identify } from '../../engine/read/identify';
import { filesUsing } from '../store/links';
import { show } from './dialog';
import { titleOf, type Editor } from './editor';
import { isCutShortJpeg } from './jpeg';

const damaged = 'is damaged. Export or download it again.';

/** Reads the header alone, so that a huge picture is measured without being decoded. */
function measure(picture: File): Promise<[width: number, height: number]> {
  const image = new Image();
  return new Promise<[number, number]>((resolve) => {
    image.onload = image.onerror = () => resolve([image.naturalWidth, image.naturalHeight]);
    image.src = URL.createObjectURL(picture);
  }).finally(() => URL.revokeObjectURL(image.src));
}

/** Why the build would refuse a picture, as the rest of a sentence. */
async function faultOf(picture: File): Promise<string | undefined> {
  const excess = tooManyBytes(picture.size) ?? tooManyPixels(...(await measure(picture)));
  if (excess) return excess;
  if (/\.svg$/i.test(picture.name))
    return /<svg[\s>]/.test(await picture.text()) ? undefined : damaged;
  if (isCutShortJpeg(new Uint8Array(await picture.arrayBuffer()))) return damaged;
  return createImageBitmap(picture).then(
    (bitmap) => void bitmap.close(),
    () => damaged,
  );
}

async function mistakeIn(upload: File, folder: string): Promise<string | undefined> {
  const { role } = identify(`${folder}/${upload.name}`);
  if (folder === 'files') {
    return role === 'file'
      ? undefined
      : 'The site cannot offer this kind of file. Use a PDF or a ZIP file.';
  }
  if (role !== 'image') {
    return 'A picture must be JPEG, PNG, WebP, AVIF, GIF or SVG. Upload a download from its field on a page.';
  }
  const fault = await faultOf(upload);
  return fault && `This picture ${fault}`;
}

const named = 12;

function question(address: string, contentFiles: ContentFile[]): string {
  const pages = filesUsing(address, contentFiles).map((file) => `• ${titleOf(file, contentFiles)}`);
  if (pages.length === 0)
    return `${address} already exists. No published page uses it. Replace it?`;
  const more = pages.length > named ? [`and ${pages.length - named} more`] : [];
  return [
    `${address} already exists. Replace it on these pages?`,
    ...pages.slice(0, named),
    ...more,
  ].join('\n');
}

/** Looks at each upload before Decap does. Gives a test for the file that the writer agreed to replace. */
export function watchUploads(editor: Editor): (file: string) => boolean {
  let replacing: string | undefined;

  async function admit(input: HTMLInputElement, upload: File): Promise<void> {
    const folder =
      editor.decap.get().mediaLibrary.getIn(['field', 'public_folder']) === '/files'
        ? 'files'
        : 'images';
    const mistake = await mistakeIn(upload, folder);
    if (mistake) throw new Error(mistake);
    const { contentFiles } = await editor.workspace().store.snapshot();

    // Decap tidies the name, and asks at once if it is taken. Its question is swapped for a fuller one.
    const ask = window.confirm.bind(window);
    window.confirm = (message = '') => {
      const name = /^(.+) already exists/.exec(message)?.[1];
      if (!name) return ask(message);
      const agreed = ask(question(`/${folder}/${name}`, contentFiles));
      if (agreed) replacing = `${folder}/${name}`;
      return agreed;
    };
    input.dispatchEvent(Object.assign(new Event('change', { bubbles: true }), { admitted: true }));
    window.confirm = ask;
    // Decap deletes before any timer runs, and the consent must not cover a later deletion.
    setTimeout(() => (replacing = undefined));
  }

  addEventListener(
    'change',
    (event) => {
      const input = event.target as HTMLInputElement;
      const upload = input.files?.[0];
      if (!upload || 'admitted' in event || !editor.decap.get().mediaLibrary.get('isVisible'))
        return;
      event.stopPropagation();
      admit(input, upload).catch((error: Error) => {
        input.value = '';
        return show({ heading: `${upload.name} was not uploaded`, content: [error.message] });
      });
    },
    true,
  );

  return (file) => file === replacing;
}
