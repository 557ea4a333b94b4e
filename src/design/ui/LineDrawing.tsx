import type { ReactElement } from 'react';
import type { LabelSpot } from '../../content/drawings/types';

interface Props {
  art?: string;
  spots?: LabelSpot[];
  labels?: string[];
  className?: string;
}

/** A line drawing. It illustrates the text beside it, so screen readers pass over it. */
export function LineDrawing({ art = '', spots, labels, className = '' }: Props): ReactElement {
  return (
    <svg viewBox="0 0 480 480" className={`drawing ${className}`} aria-hidden>
      <g dangerouslySetInnerHTML={{ __html: art }} />
      {spots?.map(({ x, y, anchor }, index) => (
        <text key={index} x={x} y={y} textAnchor={anchor}>
          {labels?.[index]}
        </text>
      ))}
    </svg>
  );
}
