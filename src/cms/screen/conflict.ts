import { stringify } from 'yaml';
import { toProblem } from '../../content/problem';
import { changesBetween, withTheirChanges, type Versions } from '../store/versions';
import { element, show } from './dialog';
import { nameOf, type Editor } from './editor';
import { keepForm } from './unsaved';

const heading = 'Someone else has changed this page';
const later = 'Not now';

/** Offers to bring a colleague's change into the form, after a save or a publish was refused for it. */
export async function offerToCombine(name: string, now: Versions, editor: Editor): Promise<void> {
  const { opened } = editor.workspace();
  const [form, began] = [editor.decap.form(), opened.get(name)];
  if (!form || !began || nameOf(form, editor) !== name) {
    const content = [
      'Nothing was changed. Open the draft and publish it there, to combine the two.',
    ];
    return void show({ heading, content });
  }
  const theirs = changesBetween(began, now).map(([, is]) => is);
  if (theirs.some((version) => version.form === undefined)) {
    const content = [
      `content/${name} now has a mistake. Mend it in a text editor, then save again.`,
    ];
    return void show({ heading, content });
  }

  const answer = await show(
    theirs.some(({ stored }) => !stored)
      ? {
          heading: 'Someone else has deleted or renamed this page',
          content: [
            'Your words are still in the form. Copy them, or put the page back by saving again.',
          ],
          buttons: [later, 'Let me put it back'],
        }
      : {
          heading,
          content: [
            'Their work and yours are both safe. Bring their changes into your form, look it over, and save again.',
          ],
          buttons: ['Bring in their changes', later],
        },
  );
  if (!answer || answer === later) return;

  const { value, clashes } = withTheirChanges((editor.decap.form() ?? form).values(), began, now);
  opened.set(name, now);
  editor.decap.fill(value);
  keepForm(editor);
  if (clashes.length === 0) return;
  await show({
    aside: true,
    heading: 'You both changed the same part',
    content: [
      'The form has your version. Theirs is below: copy what should stay before you save.',
      ...clashes.flatMap(({ path, theirs: words }) => [
        element('strong', {}, toProblem(name, { path, line: 1, message: '' }).field),
        element(
          'pre',
          {},
          typeof words === 'string' ? words : words ? stringify(words) : '(Removed)',
        ),
      ]),
    ],
  });
}
