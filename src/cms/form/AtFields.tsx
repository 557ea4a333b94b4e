import { useEffect, useState, type ReactElement } from 'react';
import { createPortal } from 'react-dom';
import { fieldAt } from '../internals';
import type { Mistake } from './mistakes';

/** The field itself, or the nearest one that is drawn, such as the list that it is folded in. */
const nearest = (path: string): HTMLElement | null =>
  path ? (fieldAt(path) ?? nearest(path.replace(/\.?[^.]*$/, ''))) : null;

/** Sveltia's own validation reaches neither rich text nor a folded field, so this shows the check's. */
export function AtFields({ mistakes }: { mistakes: Mistake[] }): ReactElement {
  const [homes, setHomes] = useState<(HTMLElement | null)[]>([]);
  useEffect(() => {
    function find(): void {
      const found = mistakes.map(({ path }) => nearest(path));
      setHomes((old) =>
        found.length === old.length && found.every((each, at) => each === old[at]) ? old : found,
      );
    }
    find();
    const watcher = new MutationObserver(find);
    if (mistakes.length > 0) watcher.observe(document.body, { childList: true, subtree: true });
    return () => watcher.disconnect();
  }, [mistakes]);

  const notes = mistakes.map(({ path, label, message, severity }, at) => {
    const home = homes[at];
    const where = home === fieldAt(path) ? '' : `${label}: `;
    return (
      home &&
      createPortal(
        <p className="site-mistake" data-severity={severity}>
          {where + message}
        </p>,
        home,
        `${at}`,
      )
    );
  });
  return <>{notes}</>;
}
