import { mediaFolder } from './config';
import type { GetAsset } from './decap';

const inMediaFolder = new RegExp(`^/${mediaFolder}/(?=[^/]+$)`);

/**
 * Decap fetches /images/team.jpg from the live site, which has no new upload yet. Given the bare
 * name, it looks among the uploads and in the repository.
 */
export const findingImages =
  (getAsset: GetAsset): GetAsset =>
  (address, field) =>
    getAsset(address.replace(inMediaFolder, ''), field);

/** Decap's own image control, with a thumbnail that can find a new upload. */
export function imageControl(): unknown {
  const { control } = window.CMS.getWidget('image');
  return window.createClass<{ getAsset: GetAsset }, object>({
    // Otherwise Decap keeps from it the news that a file was chosen.
    shouldComponentUpdate: () => true,
    render() {
      return window.h(control, { ...this.props, getAsset: findingImages(this.props.getAsset) });
    },
  });
}
