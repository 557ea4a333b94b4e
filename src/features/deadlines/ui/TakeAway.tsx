import type { DateTime } from 'luxon';
import { useState, type ReactElement } from 'react';
import { useChrome } from '../../../design/ui/chrome';
import { notPrinted, stack, wrap } from '../../../design/theme/layout';
import { quiet, small } from '../../../design/theme/text';
import { button } from '../../../design/ui/Button';
import { calendarFile } from '../calendar';
import type { Phrases } from '../phrases';
import type { Choice, Duty } from '../schedule';
import { toFragment } from '../link';
import type { IncidentRecord } from '../record';
import { bold } from './styles';

function download(name: string, contents: string): void {
  const href = URL.createObjectURL(new Blob([contents], { type: 'text/calendar;charset=utf-8' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Safari reads the file only after it has asked the visitor.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

interface Props {
  say: Phrases;
  duties: Duty[];
  aware: DateTime;
  choices: Choice[];
  /** The duties that have been in a calendar file. */
  earlier: Duty[];
  record: IncidentRecord;
  name: string;
  onExport(): void;
  onForget(): void;
}

export function TakeAway(props: Props): ReactElement {
  const { say, duties, earlier, aware, choices, record, name, onExport, onForget } = props;
  const { calendar, keeping, results } = say.words;
  const host = new URL(useChrome().siteUrl).hostname;
  const fragment = toFragment(record);
  const [copy, setCopy] = useState<{ fragment: string; status: string }>();

  function save(): void {
    const context = { id: record.id, name, aware, choices, now: Date.now(), host, say };
    download(`${calendar.file}.ics`, calendarFile(duties, earlier, context));
    onExport();
  }

  async function copyLink(): Promise<void> {
    try {
      await navigator.clipboard.writeText(location.origin + location.pathname + fragment);
      setCopy({ fragment, status: keeping.copied });
    } catch {
      history.replaceState(history.state, '', fragment);
      setCopy({ fragment, status: keeping.notCopied });
    }
  }

  return (
    <div css={[stack(3), notPrinted]}>
      <div css={wrap(3)}>
        <button type="button" onClick={save} css={button.primary}>
          {calendar.button}
        </button>
        <button type="button" onClick={() => void copyLink()} css={button.secondary}>
          {keeping.copy}
        </button>
        <button type="button" onClick={() => print()} css={button.secondary}>
          {results.print}
        </button>
        <button type="button" onClick={onForget} css={button.secondary}>
          {keeping.forget}
        </button>
      </div>
      <p aria-live="polite" css={bold}>
        {copy?.fragment === fragment && copy.status}
      </p>
      <p css={[small, quiet, { maxInlineSize: '52em' }]}>
        {calendar.hint} {keeping.hint}
      </p>
    </div>
  );
}
