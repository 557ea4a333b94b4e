import { hashOf, placeOf, titleOf, type Editor } from './editor';

const styles = `
.site-dialog{box-sizing:border-box;inline-size:min(38rem,92vw);padding:24px;border:0;border-radius:6px;color:#1e2532;box-shadow:0 8px 40px #0005;font-size:15px;line-height:1.5}
.site-dialog::backdrop{background:#0006}
.site-dialog.aside{position:fixed;z-index:100000;inset:auto 16px 16px auto;margin:0;max-block-size:60vh;overflow:auto}
.site-dialog h2{margin:0 0 12px;font-size:20px}
.site-dialog p,.site-dialog ul{margin:0 0 12px;color:inherit;font-size:inherit}
.site-dialog ul{padding-inline-start:20px}
.site-dialog a{color:#1a4fb4;font-size:inherit;text-decoration:underline}
.site-dialog pre{padding:8px;background:#eff0f4;font:inherit;white-space:pre-wrap;unicode-bidi:plaintext}
.site-dialog input{box-sizing:border-box;inline-size:100%;margin-block:4px 12px;padding:8px;border:1px solid #687080;border-radius:4px;font:inherit}
.site-dialog footer{display:flex;flex-wrap:wrap;gap:8px}
.site-dialog button,.site-button{padding:8px 16px;border:1px solid #1e2532;border-radius:4px;background:#fff;color:#1e2532;font:inherit;cursor:pointer}
.site-dialog button:first-child{background:#1e2532;color:#fff}`;

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export const addDialogStyles = (): void => document.head.append(element('style', {}, styles));

interface Notice {
  heading: string;
  /** A string is a paragraph. */
  content: (Node | string)[];
  buttons?: string[];
  /** At the side, leaving the editor usable. */
  aside?: boolean;
}

/** A notice that stays until it is answered. Gives the button pressed, or '' for Escape. */
export function show({ heading, content, buttons = ['Close'], aside }: Notice): Promise<string> {
  const dialog = element(
    'dialog',
    { className: `site-dialog ${aside ? 'aside' : ''}`, ariaLabel: heading },
    element(
      'form',
      { method: 'dialog' },
      element('h2', {}, heading),
      ...content.map((part) => (typeof part === 'string' ? element('p', {}, part) : part)),
      element('footer', {}, ...buttons.map((value) => element('button', { value }, value))),
    ),
  );
  document.body.append(dialog);
  if (aside) dialog.show();
  else dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener('close', () => {
      dialog.remove();
      resolve(dialog.returnValue);
    });
  });
}

/** A list of files, each with a link to its form and a note. */
export async function listOfPages(
  notes: [file: string, note: string][],
  editor: Editor,
): Promise<Node> {
  const { contentFiles } = await editor.workspace().store.snapshot();
  const items = notes.map(([file, note]) => {
    const [place, title] = [placeOf(file, editor), titleOf(file, contentFiles)];
    const name = place ? element('a', { href: hashOf(place) }, title) : title;
    return element('li', {}, name, note && `: ${note}`);
  });
  return element('ul', {}, ...items);
}
