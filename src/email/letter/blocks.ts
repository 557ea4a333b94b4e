import { html, type Html } from '../../lib/html';
import type { Styles } from './styles';

/** A part of an email in both of its forms, so that the two cannot drift apart. */
export interface Block {
  html: (styles: Styles) => Html;
  text: string;
}

interface Detail {
  label: string;
  value: string;
  link?: string;
  /** It reads left to right, whatever its digits. */
  isDialled?: boolean;
}

export function paragraph(text: string): Block {
  return { text, html: (styles) => html`<p style="${styles.paragraph}">${text}</p>` };
}

export function subheading(text: string): Block {
  return { text, html: (styles) => html`<h2 style="${styles.subheading}">${text}</h2>` };
}

export function warning(text: string): Block {
  return { text, html: (styles) => html`<p style="${styles.warning}">${text}</p>` };
}

export function button(label: string, link: string): Block {
  return {
    text: `${label}:\n${link}`,
    html: (styles) =>
      html`<p style="${styles.paragraph}">
        <a href="${link}" target="_blank" rel="noopener" style="${styles.button}">${label}</a>
      </p>`,
  };
}

export function details(rows: Detail[]): Block {
  return {
    text: rows
      .map(
        ({ label, value, isDialled }) => `${label}: ${isDialled ? `\u202d${value}\u202c` : value}`,
      )
      .join('\n'),
    html: (styles) =>
      html`<table width="100%" cellpadding="0" cellspacing="0" style="${styles.details}">
        ${rows.map((row) => detailRow(row, styles))}
      </table>`,
  };
}

function detailRow({ label, value, link, isDialled }: Detail, styles: Styles): Html {
  const text = isDialled
    ? html`<bdo dir="ltr">${value}</bdo>`
    : html`<span dir="auto">${value}</span>`;
  const shown = link ? html`<a href="${link}" style="${styles.link}">${text}</a>` : text;
  return html`<tr>
    <th scope="row" style="${styles.detailLabel}">${label}</th>
    <td style="${styles.detailValue}">${shown}</td>
  </tr>`;
}

const textRule = '='.repeat(40);

/** The visitor's own words, set apart so that they cannot pass for the company's. */
export function quotation(label: string, message: string): Block {
  // An element for each line gives it its own direction, and breaks it in Outlook too.
  const lines = message
    .split('\n')
    .map((line) => html`<div dir="auto">${line || html`<br />`}</div>`);
  return {
    // Between rules, because a mark on each line would spoil a pasted PGP message.
    text: [`${label}:`, textRule, message, textRule].join('\n'),
    html: (styles) =>
      html`<p style="${styles.messageLabel}">${label}</p>
        <div style="${styles.message}">${lines}</div>`,
  };
}

export function emergency(text: string, hotline: string, link: string): Block {
  return {
    text: `${text}\n${hotline}`,
    html: (styles) =>
      html`<p style="${styles.emergency}">
        ${text}<br />
        <a href="${link}" dir="ltr" style="${styles.hotline}">${hotline}</a>
      </p>`,
  };
}
