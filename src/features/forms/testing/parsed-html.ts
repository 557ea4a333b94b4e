import { parse, type DefaultTreeAdapterTypes as Tree } from 'parse5';

function descendants(node: Tree.Node): Tree.Node[] {
  return 'childNodes' in node
    ? node.childNodes.flatMap((each) => [each, ...descendants(each)])
    : [];
}

/** The elements of a page, as a browser would parse them. */
export function elementsOf(markup: string): Tree.Element[] {
  return descendants(parse(markup)).filter((node) => 'tagName' in node);
}

export function textOf(element: Tree.Element): string {
  return descendants(element)
    .map((node) => ('value' in node ? node.value : node.nodeName === 'br' ? '\n' : ''))
    .join('');
}

export function attributeOf({ attrs }: Tree.Element, name: string): string | undefined {
  return attrs.find((attribute) => attribute.name === name)?.value;
}
