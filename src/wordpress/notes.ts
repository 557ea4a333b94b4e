/** Each kind of thing that needs a person, in the order of the report. */
const headings = {
  setAside: 'Not accepted by the check, so saved beside the posts for you to mend and rename',
  draft: 'Imported as drafts',
  address: 'Addresses that changed, or that do not redirect',
  file: 'Pictures and files that did not come',
  outsidePicture: 'Pictures on other sites, which are now links',
  alt: 'Pictures with no alt text, which have their caption or their name for now',
  link: 'Links to what did not come, which are now plain words',
  shortcode: 'Shortcodes, which show as typed',
  leftOut: 'Left out',
  field: 'Fields to look at',
};

export type NoteKind = keyof typeof headings;
export type Note = (kind: NoteKind, what: string) => void;
export type Noted = [kind: NoteKind, what: string, file?: string];

/** Each thing once, with the files that it is in. */
export function formatNotes(notes: Noted[]): string {
  const sections = Object.entries(headings).flatMap(([kind, heading]) => {
    const things = new Map<string, Set<string>>();
    for (const [, what, file] of notes.filter(([each]) => each === kind)) {
      const files = things.get(what) ?? new Set();
      things.set(what, file ? files.add(file) : files);
    }
    const lines = [...things].map(([what, files]) =>
      // An export's text must not steer a terminal.
      `  ${[what, [...files].join(', ')].filter(Boolean).join('  in ')}`.replace(
        /[\p{Cc}\p{Bidi_Control}]/gu,
        ' ',
      ),
    );
    return lines.length > 0 ? [`${heading}:`, ...lines].join('\n') : [];
  });
  return sections.join('\n\n');
}
