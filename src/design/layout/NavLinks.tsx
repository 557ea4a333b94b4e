import type { ComponentType, ReactElement } from 'react';
import type { Action } from '../../content/schema/fields';

interface NavLink extends Action {
  menu?: NavLink[];
}

/** A link's `aria-current`. /services/red-team is within /services, but /services-old is not. */
export function currentness(link: string, route: string): 'page' | 'true' | undefined {
  if (route === link) return 'page';
  return route.startsWith(`${link}/`) ? 'true' : undefined;
}

/** A page in a link's menu is within that link too, whatever its address. */
const markOf = ({ link, menu }: NavLink, route: string): ReturnType<typeof currentness> =>
  currentness(link, route) ?? (menu?.some((each) => markOf(each, route)) ? 'true' : undefined);

export interface SubmenuProps {
  /** The label of the link that has the menu, and that link's place in its list. */
  label: string;
  index: number;
  links: NavLink[];
  route: string;
}

interface Props {
  links: NavLink[];
  /** The page being shown, where the list should mark it. */
  route?: string;
  /** Draws a link's menu. Without it, that is a plain list. */
  Submenu?: ComponentType<SubmenuProps>;
  className?: string;
}

export function NavLinks({
  links,
  route = '',
  Submenu = NavLinks,
  className,
}: Props): ReactElement {
  return (
    <ul className={className}>
      {links.map((each, index) => (
        <li key={index}>
          <a href={each.link} aria-current={markOf(each, route)}>
            {each.label}
          </a>
          {each.menu && (
            <Submenu label={each.label} index={index} links={each.menu} route={route} />
          )}
        </li>
      ))}
    </ul>
  );
}
