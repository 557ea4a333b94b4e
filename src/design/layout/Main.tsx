import type { ReactElement, ReactNode } from 'react';
import type { PageView } from '../../content/compose/view';
import { Closing } from '../sections/Closing';
import { Hero } from '../sections/Hero';
import { Sections } from '../sections/Sections';

interface Props {
  page: PageView;
  /** An extra button in the hero. */
  heroButton?: ReactNode;
  /** The page's own content, between the hero and the sections. */
  children?: ReactNode;
}

/** What an ordinary page has between its header and its footer. */
export function Main({ page, heroButton, children }: Props): ReactElement {
  return (
    <>
      <Hero hero={page.hero} title={page.title}>
        {heroButton}
      </Hero>
      {children}
      <Sections sections={page.sections} />
      {page.closing && <Closing {...page.closing} />}
    </>
  );
}
