import type { ReactElement } from 'react';
import type { Action } from '../../content/schema/fields';

/** A link's `aria-current`. /services/red-team is within /services, but /services-old is not. */
export function currentness(link: string, route: string): 'page' | 'true' | undefined {
  if (route === link) return 'page';
  return route.startsWith(`${link}/`) ? 'true' : undefined;
}

interface Props {
  links: Action[];
  /** The page being shown, where the list should mark it. */
  route?: string;
  className?: string;
}

export function NavLinks({ links, route = '', className }: Props): ReactElement {
  return (
    <ul className={className}>
      {links.map(({ label, link }, index) => (
        <li key={index}>
          <a href={link} aria-current={currentness(link, route)}>
            {label}
          </a>
        </li>
      ))}
    </ul>
  );
}
