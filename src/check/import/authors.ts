// What follows a comma without being another person, as in "Ann Example, PhD" or "Acme, Inc."
const suffix = String.raw`(?:[JS]r|Inc|Ltd|Ph\.?D|[MB]Sc|[A-Z]{2,6})\.?\s*(?:[,;&]|and\b|$)`;
const separator = new RegExp(
  String.raw`(?:\s*[,;]?\s+(?:and|&)\s+|\s*[,;،]\s*(?!\s|${suffix}))(?![^()]*\))`,
);

const jobTitle =
  /\b(director|engineer|developer|researcher|analyst|consultant|manager|officer|founder|head of)s?\b/i;

/** The people in one field. "Example, Ann" and "Ann Example, Head of Research" are one each. */
export function splitAuthors(typed: string): string[] {
  const names = typed.split(separator).filter(Boolean);
  const isSeveral = names.length > 2 || names.every((name) => /\s|^[^\p{Lu}]/u.test(name));
  return isSeveral && !jobTitle.test(typed) ? names : [typed];
}
