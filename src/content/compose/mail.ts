import type { EmailsRecord } from '../schema/emails';
import type { Settings } from './library';
import type { FormCopy } from './view';
import { telLink } from '../values';

/** The words and addresses of the two emails. */
export interface MailCopy extends EmailsRecord {
  company: string;
  siteUrl: string;
  hotline: string;
  hotlineLink: string;
  /** The public address, to which a visitor's reply goes. */
  email: string;
  inbox: string;
  formSender: string;
  companySender: string;
}

export function composeMailCopy({ site, emails }: Settings): MailCopy {
  const { company, url, hotline, email, inbox, formSender, companySender } = site;
  const addresses = { email, inbox, formSender, companySender };
  return { ...emails, ...addresses, company, siteUrl: url, hotline, hotlineLink: telLink(hotline) };
}

export function composeFormCopy({ site, form }: Settings): FormCopy {
  const services = form.services.map((label) => ({
    label,
    value: label.toLowerCase().replace(/\s+/g, '-'),
  }));
  return { ...form, services, email: site.email };
}
