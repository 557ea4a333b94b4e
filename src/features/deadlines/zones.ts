// Browsers still list these cities by their old names.
const renamed: Record<string, string> = {
  Asmera: 'Asmara',
  Calcutta: 'Kolkata',
  Coral_Harbour: 'Atikokan',
  Enderbury: 'Kanton',
  Faeroe: 'Faroe',
  Godthab: 'Nuuk',
  Katmandu: 'Kathmandu',
  Kiev: 'Kyiv',
  Ponape: 'Pohnpei',
  Rangoon: 'Yangon',
  Saigon: 'Ho Chi Minh City',
  Truk: 'Chuuk',
};

const wordsFor = (
  timeZone: string,
  locale: string,
  timeZoneName: 'shortGeneric' | 'longGeneric' = 'shortGeneric',
): string[] =>
  new Intl.DateTimeFormat(locale, { timeZone, timeZoneName })
    .formatToParts()
    .flatMap(({ type, value }) => (type === 'timeZoneName' ? value.split(' ') : []));

/**
 * Names a zone with its place first, so that typing finds it in a list: "New York (America)". Intl
 * has no names of cities, so other languages get its name for the country or the region.
 */
export function zoneNamer(locale: string): (zone: string) => string {
  // The words that two zones' names share are the language's word for "time".
  const [one = [], other = []] = locale.startsWith('en')
    ? []
    : ['Asia/Tokyo', 'Africa/Cairo'].map((zone) => wordsFor(zone, locale));
  const filler = one.filter((word) => other.includes(word));

  return (zone) => {
    const [, region, listed = ''] = /^(.+)\/(.+)$/.exec(zone) ?? [];
    if (!region) return zone;
    const city = renamed[listed] ?? listed.replaceAll('_', ' ');
    if (one.length === 0) return `${city} (${region})`;
    // Chromium leaves smaller cities in English, but has a name for their region's time.
    const short = wordsFor(zone, locale);
    const words = short.join(' ').includes(city) ? wordsFor(zone, locale, 'longGeneric') : short;
    const place = words.filter((word) => !filler.includes(word));
    return `${place.join(' ')} (${city})`;
  };
}
