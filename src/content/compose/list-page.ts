import type { DrawingName } from '../drawings/names';
import type { Entry } from '../schema/kind';
import type { PageRecord } from '../schema/pages';
import type { Composer } from './composer';
import { composePage } from './page';

type ListEntry = Entry<PageRecord & { tool: { heading: string } }>;

/** A list's own page: its opening, every entry, and then any sections of its own. */
export const listComposer = (drawing: DrawingName): Composer<ListEntry> => ({
  compose(entry, siteContext) {
    const { tool, hero, sections = [], closing = siteContext.interface.closing } = entry.record;
    const all = { type: 'entries', from: entry.route, heading: tool.heading } as const;
    const record = {
      ...entry.record,
      hero: { drawing, ...hero },
      sections: [all, ...sections],
      closing,
    };
    return composePage({ ...entry, record }, siteContext);
  },
});
