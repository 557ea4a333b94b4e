import { useCallback, useEffect, useMemo, useRef, useState, type ReactElement } from 'react';
import type { Language } from '../../content/language/language';
import { entriesOf, type Entry } from '../../content/schema/kind';
import { siteKind } from '../../content/schema/site';
import { counted } from '../../content/wording';
import { compare, inStep } from '../../engine/translation/compare';
import { pairingIn } from '../../engine/translation/pairing';
import type { Pair } from '../../engine/translation/schema';
import { formOf, type Editor, type EntryMap } from '../editor';
import { englishOf, identityOf, titleOf } from '../files';
import { sentencesIn } from '../format';
import { useSavedSite, type SavedSite } from '../site/saved';
import { SentenceRow } from './SentenceRow';
import { needsWork, newTranslationHash, retyped, settled } from './work';

interface RowsProps extends Partial<Pick<Language, 'direction'>> {
  english: Entry;
  code: string;
  value?: string;
  onChange: (value: string) => void;
}

function Rows({ english, code, direction, value, onChange }: RowsProps): ReactElement {
  // What this control sent comes back later. Any other value is a restored or reverted one.
  const [sent] = useState(() => new Set<string | undefined>());
  const [source, setSource] = useState(value);
  if (value !== source && !sent.has(value)) setSource(value);
  const opened = useMemo(
    () =>
      inStep(
        compare(english, {
          language: code,
          words: { sentences: sentencesIn({ sentences: source }) },
        }),
      ),
    [english, code, source],
  );
  const [edited, setEdited] = useState<{ from: Pair[]; pairs: Pair[] }>();
  const pairs = edited?.from === opened ? edited.pairs : opened;
  // Chosen when the box is ticked, so that a sentence does not vanish at its first letter.
  const [shown, setShown] = useState<boolean[]>();

  const latest = useRef({ pairs, onChange });
  useEffect(() => void (latest.current = { pairs, onChange }));
  const change = useCallback(
    (at: number, pair: Pair) => {
      const next = latest.current.pairs.with(at, pair);
      const text = JSON.stringify(next);
      sent.add(text);
      setEdited({ from: opened, pairs: next });
      latest.current.onChange(text);
    },
    [opened, sent],
  );
  const onType = useCallback(
    (at: number, words: string) => change(at, retyped(opened[at] ?? {}, words)),
    [change, opened],
  );
  const onSettle = useCallback(
    (at: number) => {
      const pair = latest.current.pairs[at];
      change(at, pair?.place ? settled(pair) : {});
    },
    [change],
  );

  const isThere = (pair: Pair): boolean => Object.keys(pair).length > 0;
  const left = pairs.filter(isThere).filter(needsWork).length;
  return (
    <div className="site-sentences">
      <header>
        <span role="status">
          {left > 0 ? `${counted(left, 'sentence')} to do` : 'Every sentence is translated'}
        </span>
        <label>
          <input
            type="checkbox"
            checked={Boolean(shown)}
            onChange={({ target }) => setShown(target.checked ? pairs.map(needsWork) : undefined)}
          />
          Only those that need work
        </label>
      </header>
      {pairs.map(
        (pair, at) =>
          isThere(pair) &&
          shown?.[at] !== false && (
            <SentenceRow key={at} {...{ at, pair, code, direction, onType, onSettle }} />
          ),
      )}
    </div>
  );
}

function Untranslated({
  code,
  site: { contentFiles },
}: {
  code: string;
  site: SavedSite;
}): ReactElement {
  const { translationOf } = pairingIn(contentFiles);
  const pages = contentFiles.filter((page) => page.entry && !translationOf(code, page));
  return (
    <div className="site-notes">
      <p>Choose a page that is in English only.</p>
      {pages.map((page) => (
        <p key={page.file}>
          <a href={newTranslationHash(code, page)}>{titleOf(page)}</a> {page.route}
        </p>
      ))}
    </div>
  );
}

interface Props extends Pick<RowsProps, 'value' | 'onChange'> {
  editor: Editor;
  entry?: EntryMap;
  field: { get(key: 'file'): string };
}

/** A translation's whole form: every sentence of the English, in the order of the page. */
export function SentencesField({
  editor,
  entry,
  field,
  value,
  onChange,
}: Props): ReactElement | null {
  const site = useSavedSite(editor.saved);
  if (!site || !entry) return null;
  const { file } = formOf(entry, field.get('file'));
  const { language: code = '' } = identityOf(file);
  const english = englishOf(file, site.contentFiles);
  if (!english) return <Untranslated {...{ code, site }} />;
  const [settings] = entriesOf(
    siteKind,
    site.contentFiles.flatMap((each) => each.entry ?? []),
  );
  const direction = settings?.record.languages?.find((each) => each.code === code)?.direction;
  return <Rows {...{ english, code, direction, value, onChange }} />;
}
