import { tooManyPixels } from '../../content/images/size';
import type { Values } from '../format';
import { isCutShortJpeg } from './jpeg';

async function faultOf(address: string): Promise<string | undefined> {
  const upload = await (await fetch(address)).blob();
  if (!upload.type.startsWith('image/')) return undefined;
  if (isCutShortJpeg(new Uint8Array(await upload.arrayBuffer()))) {
    return 'is damaged. Export or download it again.';
  }
  // Loading reads the header alone, so a huge picture is measured without being decoded.
  const image = Object.assign(new Image(), { src: address });
  await new Promise((resolve) => (image.onload = image.onerror = resolve));
  return tooManyPixels(image.naturalWidth, image.naturalHeight);
}

/** Why the build would refuse a picture that is waiting to be saved with this form. */
export async function uploadFaults(values: Values): Promise<string[]> {
  const addresses = JSON.stringify(values).match(/blob:https?:\/\/[^/]+\/[\da-f-]{36}/g);
  const faults = await Promise.all((addresses ?? []).map(faultOf));
  return faults.flatMap((fault) => (fault ? `A picture that you added ${fault}` : []));
}
