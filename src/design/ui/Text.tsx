import type { ReactElement } from 'react';
import { splitAtNumber } from '../../lib/phone-number';
import { useChrome } from './chrome';

interface Props {
  as?: 'p' | 'h1' | 'h2' | 'h3' | 'li' | 'strong' | 'span' | 'blockquote' | 'figcaption';
  id?: string;
  className?: string;
  children?: string;
}

/** Renders plain text, with the hotline number as a link. Renders nothing for empty text. */
export function Text({ as: Tag = 'p', children, ...attributes }: Props): ReactElement | null {
  const { label, link } = useChrome().hotline;
  if (!children) return null;
  const pieces = splitAtNumber(children, label).map((piece, index) =>
    index % 2 ? (
      <a key={index} href={link} dir="ltr" className="dial">
        {piece}
      </a>
    ) : (
      piece
    ),
  );
  // The key remounts the element when its text changes, as page translators replace text nodes.
  return (
    <Tag key={children} {...attributes}>
      {pieces}
    </Tag>
  );
}
