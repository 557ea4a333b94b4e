/** Chrome remembers a failed import until the page reloads. A retry must vary the URL in its error. */
export function importAfter<Module>(
  failure: Error | undefined,
  load: () => Promise<Module>,
): Promise<Module> {
  const address = /https?:[^\s?]+\.js/.exec(failure?.message ?? '')?.[0];
  if (!address) return load();
  return import(/* webpackIgnore: true */ `${address}?${Date.now()}`) as Promise<Module>;
}
