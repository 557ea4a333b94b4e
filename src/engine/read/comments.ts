import { isCollection, isMap, isNode, isScalar, isSeq, visit, Document } from 'yaml';
import { looseName } from '../../content/wording';

const nameOf = (key: unknown): string => looseName(isScalar(key) ? String(key.value) : '');

function copyFromNode(from: unknown, to: unknown): void {
  if (!isNode(from) || !isNode(to)) return;
  const { comment, commentBefore, spaceBefore } = from;
  Object.assign(to, { comment, commentBefore, spaceBefore });
  if (!isCollection(from)) return;

  if (isSeq(from) && isSeq(to)) {
    from.items.forEach((item, index) => copyFromNode(item, to.items[index]));
  }
  if (isMap(from) && isMap(to)) {
    for (const { key, value } of from.items) {
      const twin = to.items.find((pair) => nameOf(pair.key) === nameOf(key));
      copyFromNode(key, twin?.key);
      copyFromNode(value, twin?.value);
    }
  }
}

export function commentsIn(document: Document): string[] {
  const found = [document.commentBefore];
  visit(document, {
    Node: (_, node) => void found.push(node.commentBefore ?? null, node.comment ?? null),
  });
  return [...found, document.comment].filter((comment) => typeof comment === 'string');
}

/** The same comments, all at the top, where they can change no field's meaning. */
export const commentsAtTop = (document: Document): Document =>
  Object.assign(new Document(), { commentBefore: commentsIn(document).join('\n') || null });

/** Copies comments and blank lines to the same fields. An orphaned comment moves to the top. */
export function copyComments(from: Document, to: Document): void {
  to.commentBefore = from.commentBefore;
  to.comment = from.comment;
  copyFromNode(from.contents, to.contents);
  const placed = new Set(commentsIn(to));
  const homeless = commentsIn(from).filter((comment) => !placed.has(comment));
  if (homeless.length > 0) to.commentBefore = [to.commentBefore ?? [], homeless].flat().join('\n');
}
