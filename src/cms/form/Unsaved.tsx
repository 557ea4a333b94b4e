import { useEffect, useState, type ReactElement } from 'react';
import type { Editor, Form } from '../editor';
import { backupsIn, dropBackup, putBackup, type Backup } from '../internals';

interface Props {
  editor: Editor;
  form: Form;
  collection: string;
  /** Gives the form an id, as the value of the field that this is in. */
  onName: (id: string) => void;
}

/** No page has such a slug. */
export const copyOf = (id: unknown): string => `/${String(id)}`;

// Sveltia makes its copy half a second after the last key.
const afterBackupMs = 700;

/** Sveltia keeps one recovery copy for all new pages of a list. This keeps one for each. */
export function Unsaved({ editor, form, collection, onName }: Props): ReactElement {
  const [others, setOthers] = useState<Backup[]>([]);
  const { _notes: id, title } = form.values;
  const { repository } = editor;

  useEffect(() => {
    if (!id && title) onName(crypto.randomUUID());
  }, [id, title, onName]);

  useEffect(() => {
    const timer = setTimeout(async () => {
      const all = (await backupsIn(repository)).filter(
        ({ collectionName }) => collectionName === collection,
      );
      const shared = all.find(({ slug }) => slug === '');
      if (id && shared?.currentValues._default._notes === id)
        await putBackup(repository, { ...shared, slug: copyOf(id) });
      setOthers(all.filter(({ slug }) => slug.startsWith('/') && slug !== copyOf(id)));
    }, afterBackupMs);
    return () => clearTimeout(timer);
  });

  const rows = others.map((backup) => (
    <p key={backup.slug}>
      “{String(backup.currentValues._default.title)}” was begun and not saved.{' '}
      <button
        type="button"
        onClick={() =>
          void putBackup(repository, { ...backup, slug: '' }).then(() => location.reload())
        }
      >
        Restore it
      </button>
      <button type="button" onClick={() => void dropBackup(repository, collection, backup.slug)}>
        Discard it
      </button>
    </p>
  ));
  return <>{rows}</>;
}
