import type { ComponentType, ReactElement } from 'react';
import type { SectionView, ViewOf } from '../../content/compose/view';
import { Chain } from './Chain';
import { Checklist } from './Checklist';
import { Downloads } from './Downloads';
import { Emergency } from './Emergency';
import { Entries } from './Entries';
import { Features } from './Features';
import { Figure } from './Figure';
import { Finding } from './Finding';
import { Findings } from './Findings';
import { FormSection } from './FormSection';
import { Frameworks } from './Frameworks';
import { Ladder } from './Ladder';
import { Links } from './Links';
import { Listings } from './Listings';
import { Logos } from './Logos';
import { Offices } from './Offices';
import { PictureText } from './PictureText';
import { Programmes } from './Programmes';
import { Prose } from './Prose';
import { Questions } from './Questions';
import { Regulations } from './Regulations';
import { Stack } from './Stack';
import { Statements } from './Statements';
import { Stats } from './Stats';
import { Steps } from './Steps';
import { Testimonials } from './Testimonials';
import { Threats } from './Threats';
import { Video } from './Video';

// The compiler keeps this complete: a new section type does not build until it is drawn.
const components: { [Type in SectionView['type']]: ComponentType<ViewOf<Type>> } = {
  chain: Chain,
  checklist: Checklist,
  downloads: Downloads,
  emergency: Emergency,
  entries: Entries,
  features: Features,
  finding: Finding,
  findings: Findings,
  form: FormSection,
  frameworks: Frameworks,
  image: Figure,
  industries: Listings,
  ladder: Ladder,
  links: Links,
  logos: Logos,
  offices: Offices,
  pictureText: PictureText,
  programmes: Programmes,
  prose: Prose,
  questions: Questions,
  regulations: Regulations,
  services: Listings,
  stack: Stack,
  statements: Statements,
  stats: Stats,
  steps: Steps,
  testimonials: Testimonials,
  threats: Threats,
  video: Video,
};

export function Sections({ sections }: { sections: SectionView[] }): ReactElement {
  return (
    <>
      {sections.map((section, index) => {
        const Component = components[section.type] as ComponentType<SectionView>;
        return <Component key={index} {...section} />;
      })}
    </>
  );
}
