import type { FieldFault } from '../../content/problem';
import { quote } from '../../content/wording';
import { scoreOf, severityOf } from './cvss';
import type { Advisory } from './kind';

function vectorFaults({ cvss, severity }: Advisory['record']): FieldFault[] {
  if (!cvss) return [];
  const score = scoreOf(cvss);
  if (score === undefined) {
    const message = `${quote(cvss)} is not a whole CVSS 3.0, 3.1 or 4.0 vector. Copy it from the calculator at first.org, as in CVSS:3.1/AV:N/AC:L/PR:N/UI:N/S:U/C:H/I:H/A:H.`;
    return [{ path: ['cvss'], message }];
  }
  if (!severity || severity === severityOf(score)) return [];
  const message = `The vector scores ${score.toFixed(1)}, which is ${severityOf(score)}. Say in the text why you differ.`;
  return [{ path: ['severity'], message, warning: 'severity' }];
}

export function checkAdvisory({ record }: Advisory): FieldFault[] {
  const { cves = [], date, updated = date } = record;
  const ids = cves.flatMap((id, index) => {
    if (/^CVE-(1999|2\d{3})-(0\d{3}|[1-9]\d{3,18})$/.test(id)) return [];
    const message = `${quote(id)} is not a CVE id. Write CVE, the year and four or more digits, as in CVE-2025-12345.`;
    return { path: ['cves', index], message };
  });
  const message = `This is before the date, ${date}. Correct one of the two.`;
  return [
    ...ids,
    ...vectorFaults(record),
    ...(updated < date ? [{ path: ['updated'], message }] : []),
  ];
}
