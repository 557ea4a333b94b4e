import type { ReactElement } from 'react';
import { useChrome } from '../ui/chrome';

/** Links to this page in the other languages, each labelled in its own language. */
export function LanguageLinks({ className }: { className?: string }): ReactElement {
  return (
    <>
      {useChrome().languages.map(({ code, label, link }) => (
        <a key={code} href={link} lang={code} hrefLang={code} className={className}>
          {label}
        </a>
      ))}
    </>
  );
}
