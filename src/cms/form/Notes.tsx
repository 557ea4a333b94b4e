import { memo, useEffect, useMemo, useState, type ReactElement } from 'react';
import { nameInEnglish } from '../../content/language/language';
import { pairingIn } from '../../engine/translation/pairing';
import { hashOf } from '../config';
import { formOf, type Editor, type EntryMap } from '../editor';
import { englishOf, identityOf } from '../files';
import { openField } from '../internals';
import { useSavedSite, type SavedSite } from '../site/saved';
import { newTranslationHash } from '../translator/work';
import { Insert } from '../typing/Insert';
import { AtFields } from './AtFields';
import { mistakesIn, type Mistake } from './mistakes';
import { Unsaved } from './Unsaved';

const Translations = memo(function Translations({
  file,
  site,
  editor,
}: {
  file: string;
  site: SavedSite;
  editor: Editor;
}): ReactElement {
  const { contentFiles } = site;
  if (identityOf(file).language) {
    const original = englishOf(file, contentFiles);
    return (
      <>{original && <a href={hashOf(editor.collections, original.file)}>Open the English</a>}</>
    );
  }
  const english = contentFiles.find((each) => each.file === file);
  if (!english) return <></>;
  const links = editor.languages.map((code) => {
    const name = nameInEnglish({ code });
    const own = pairingIn(contentFiles).translationOf(code, english);
    return (
      <a
        key={code}
        href={own ? hashOf(editor.collections, own.file) : newTranslationHash(code, english)}
      >
        {own ? `Open the ${name}` : `Translate into ${name}`}
      </a>
    );
  });
  return <>{links}</>;
});

interface Props {
  editor: Editor;
  entry?: EntryMap;
  field: { get(key: 'file'): string };
  onChange: (value: string) => void;
}

const pauseMs = 300;

/** The head of every form: what the check says of it, and the ways to its translations. */
export function Notes({ editor, entry, field, onChange }: Props): ReactElement {
  const site = useSavedSite(editor.saved);
  const form = useMemo(() => entry && formOf(entry, field.get('file')), [entry, field]);
  const [mistakes, setMistakes] = useState<Mistake[]>();

  useEffect(() => {
    Object.assign(editor, { typed: form?.values });
    if (!form || !site) return undefined;
    const timer = setTimeout(() => setMistakes(mistakesIn(form, site, editor.zone)), pauseMs);
    return () => clearTimeout(timer);
  }, [editor, form, site]);

  // Sveltia marks what is needed itself, and a new page should not open in red.
  const shown = useMemo(
    () => mistakes?.filter(({ message }) => !message.startsWith('This is needed')),
    [mistakes],
  );
  if (!form || !site) return <p className="site-notes">Reading the site…</p>;
  const needed = mistakes?.filter((each) => !shown?.includes(each)) ?? [];
  const button = ({ path, label }: Mistake): ReactElement => (
    <button key={path} type="button" onClick={() => void openField(path)}>
      {label}
    </button>
  );
  return (
    <div className="site-notes">
      <div role="status">
        {!mistakes && <p>Checking…</p>}
        {mistakes?.length === 0 && <p>The check finds no mistake.</p>}
        {needed.length > 0 && <p>Still to fill in: {needed.map(button)}</p>}
        {shown?.map((mistake, at) => (
          <p key={at} className="site-mistake" data-severity={mistake.severity}>
            {mistake.path && button(mistake)}
            {mistake.message}
          </p>
        ))}
      </div>
      <nav>
        <Translations file={form.file} {...{ site, editor }} />
      </nav>
      {form.isNew && entry && (
        <Unsaved {...{ editor, form }} collection={entry.get('collection')} onName={onChange} />
      )}
      {shown && <AtFields mistakes={shown} />}
      <Insert site={site} />
    </div>
  );
}
