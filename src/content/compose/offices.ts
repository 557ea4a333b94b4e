import type { Place } from 'schema-dts';
import type { Action } from '../schema/fields';
import { telLink } from '../values';
import type { SiteContext } from './site-context';

interface Office {
  city: string;
  lines: string[];
  contacts: Action[];
  map?: string;
}

export const composeOffices = ({ site: { offices = [] } }: SiteContext): Office[] =>
  offices.map(({ city, address, phone, email, map }) => ({
    city,
    lines: address.split('\n'),
    contacts: [
      ...(phone ? [{ label: phone, link: telLink(phone) }] : []),
      ...(email ? [{ label: email, link: `mailto:${email}` }] : []),
    ],
    map,
  }));

/** For structured data. */
export const placesOf = ({ site: { company, offices } }: SiteContext): Place[] | undefined =>
  offices?.map(({ city, address, country, phone, map }) => ({
    '@type': 'Place',
    name: `${company}, ${city}`,
    address: {
      '@type': 'PostalAddress',
      streetAddress: address.replaceAll('\n', ', '),
      addressLocality: city,
      addressCountry: country?.toUpperCase(),
    },
    telephone: phone,
    hasMap: map,
  }));
