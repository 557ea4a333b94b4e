import type { FieldFault } from '../../content/problem';
import type { Entry } from '../../content/schema/kind';
import type { SiteRecord } from '../../content/schema/site';
import { quote } from '../../content/wording';

const disclosures = {
  registeredName: 'registered name',
  companyNumber: 'company number',
  registeredIn: 'place of registration',
  registeredOffice: 'registered office',
} as const;

/** Pairs of figures that a visitor would expect to agree. */
const rivals = [
  ['initialResponse', 'emergencyResponse', 'how fast an emergency is answered'],
  ['enterprises', 'clients', 'how many enterprises are clients'],
] as const;

function disclosureFaults(site: SiteRecord): FieldFault[] {
  const faults: FieldFault[] = Object.entries(disclosures)
    .filter(([field]) => !(field in site))
    .map(([field, what]) => ({
      path: [field],
      message: `A UK company must show its ${what}. Add "${field}".`,
    }));
  if (site.vatNumber) return faults;
  const message = 'If the company has a VAT number, it must show it. Add "vatNumber".';
  return [...faults, { path: ['vatNumber'], message, warning: 'VAT number' }];
}

function evidenceFaults({ figures }: SiteRecord, today: string): FieldFault[] {
  return figures.flatMap(({ value, claim, evidence, reviewBy }, index): FieldFault[] => {
    const path = ['figures', index];
    if (!evidence) {
      const message = `${quote(value)} is claimed without evidence: ${quote(claim)} Add "evidence", or remove the claim.`;
      return [{ path, message }];
    }
    if (!reviewBy) {
      const message = `The evidence for ${quote(value)} has no review date. Add "reviewBy".`;
      return [{ path, message, warning: 'date of review' }];
    }
    const message = `The evidence for ${quote(value)} was due for review on ${reviewBy}. Check it, and set a new date.`;
    return reviewBy < today ? [{ path: [...path, 'reviewBy'], message }] : [];
  });
}

function conflictFaults({ figures }: SiteRecord): FieldFault[] {
  return rivals.flatMap(([name, rivalName, subject]): FieldFault[] => {
    const figure = figures.find((each) => each.name === name);
    const rival = figures.find((each) => each.name === rivalName);
    if (!figure || !rival || figure.value === rival.value) return [];
    const message = `${name} (${figure.value}) and ${rivalName} (${rival.value}) seem to disagree on ${subject}. Make sure that both are true.`;
    return [
      { path: ['figures', figures.indexOf(figure), 'value'], message, warning: 'figures at odds' },
    ];
  });
}

function identityFaults({ logo, copyrightYear }: SiteRecord, today: string): FieldFault[] {
  const year = today.slice(0, 4);
  const lastYear = copyrightYear.match(/\d{4}/g)?.at(-1) ?? year;
  const faults: (FieldFault | false | undefined)[] = [
    !logo && {
      path: ['logo'],
      message: 'The logo is the stand-in’s. Put yours in content/images/, and add "logo".',
    },
    lastYear < year && {
      path: ['copyrightYear'],
      message: `${quote(copyrightYear)} is in the past. Make it ${year}.`,
    },
  ];
  return faults.flatMap((fault) => fault || []);
}

/** Reminders for the owner, about duties that a setting brings and no check can verify. */
const duties = [
  [
    'visitorCounter',
    'The shipped privacy policy says that the site runs no analytics. Make sure that yours names this counter.',
  ],
  [
    'rememberSource',
    'The shipped privacy policy says that nothing about where a visitor came from is stored. Make sure that yours says that the tab keeps the landing page, the referrer, campaign values and click ids.',
  ],
  [
    'rememberSource',
    'In the UK and the EU, storing these needs the visitor’s consent first (PECR regulation 6), and the site does not ask for it. Make sure that you have it, or remove "rememberSource".',
  ],
] as const;

const privacyFaults = (site: SiteRecord): FieldFault[] =>
  duties
    .filter(([field]) => site[field])
    .map(([field, message]) => ({ path: [field], message, warning: field }));

export function checkSiteForLaunch(
  { record: site }: Entry<SiteRecord>,
  today: string,
): FieldFault[] {
  return [
    ...identityFaults(site, today),
    ...privacyFaults(site),
    ...disclosureFaults(site),
    ...evidenceFaults(site, today),
    ...conflictFaults(site),
  ];
}
