import { graphql, useStaticQuery } from 'gatsby';
import { useEffect, useState } from 'react';

// Some editors save by deleting a file and writing it again.
const settleMs = 500;

/** Reloads when the open page is deleted or comes to exist. Gatsby would show it as it was. */
export function WhileListed({ path }: { path: string }): null {
  const { allSitePage } = useStaticQuery<{ allSitePage: { nodes: { path: string }[] } }>(graphql`
    query LivePages {
      allSitePage {
        nodes {
          path
        }
      }
    }
  `);
  const listed = allSitePage.nodes.some((page) => encodeURI(page.path) === path);
  const [listedAtFirst] = useState(listed);

  useEffect(() => {
    if (listed === listedAtFirst) return;
    const timer = setTimeout(() => location.reload(), settleMs);
    return () => clearTimeout(timer);
  }, [listed, listedAtFirst]);
  return null;
}
