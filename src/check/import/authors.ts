// What follows a comma without being another person, as in "Ann Example, PhD" or "Acme, Inc."
const suffix = String.raw`(?:[JS]r|Inc|Ltd|Ph\.?D|[MB]Sc|[A-Z]{2,6})\.?\s*(?:[,;&]|and\b|$)`;
const separator = new RegExp(
  String.raw`(?:\s*[,;]?\s+(?:and|&)\s+|\s*[,;،]\s*(?!\s|${suffix}))(?![^()]*\))`,
);

/** The people in one field. "Example, Ann" and "Research and Development" are one name each. */
export function splitAuthors(typed: string): string[] {
  const names = typed.split(separator).filter(Boolean);
  const isSeveral = names.length > 2 || names.every((name) => /\s|^[^\p{Lu}]/u.test(name));
  return isSeveral ? names : [typed];
}
