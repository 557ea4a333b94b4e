/**
 * Whether a counter's script is Plausible's, by the names that it has on plausible.io and on a
 * firm's own server. The site then runs its bundled copy, and never loads this one.
 */
export const isPlausible = (script: string): boolean =>
  /^https:\/\/(plausible\.io\/|[^/]+\/js\/(script|plausible|pa-[\w-]+)(\.[\w-]+)*\.js([?#]|$))/i.test(
    script,
  );
