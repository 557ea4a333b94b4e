import { useEffect, useMemo, useState } from 'react';
import type { Images } from '../../content/images/picture';
import { uploading } from '../form/draft';

export type GetAsset = (path: string) => { url: string } | undefined;

/** The pictures of a preview. Sveltia fetches each when it is asked for, and does not say when it has. */
export function useImages(getAsset: GetAsset): Images {
  const [{ find, asked }] = useState(() => ({
    find: getAsset,
    asked: new Map<string, ReturnType<GetAsset>>(),
  }));
  const [arrived, setArrived] = useState(0);
  useEffect(() => {
    const count = (): number =>
      [...asked.values()].filter((asset) => asset?.url.startsWith('blob:')).length;
    const timer = setInterval(() => setArrived(count()), 200);
    return () => clearInterval(timer);
  }, [asked]);

  return useMemo(
    () => ({
      arrived,
      get(address: string) {
        if (address.startsWith(uploading))
          return { src: address.replace(uploading, `blob:${location.origin}/`) };
        if (!asked.has(address)) asked.set(address, find(address));
        return { src: asked.get(address)?.url ?? address };
      },
    }),
    [find, asked, arrived],
  );
}
