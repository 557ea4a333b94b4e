import { useEffect, useState, type ReactElement } from 'react';
import type { LiveFormData } from '../compose-section';
import { Closed } from './Closed';
import { LiveForm } from './LiveForm';

/** The form in a section, until it closes. */
export function SectionForm(props: { data: unknown }): ReactElement {
  const data = props.data as LiveFormData;
  const { form, closesAt } = data;
  const [isClosed, setClosed] = useState(false);

  useEffect(() => {
    if (closesAt === undefined) return;
    const look = (): void => void (Date.now() >= closesAt && setClosed(true));
    look();
    // Not one timer, which would overflow after 25 days and stop while a laptop sleeps.
    const timer = setInterval(look, 1000);
    return () => clearInterval(timer);
  }, [closesAt]);

  return (
    <div id={form.id} data-closes-at={closesAt}>
      {isClosed ? (
        <Closed copy={form} />
      ) : (
        <LiveForm data={data} onClosed={() => setClosed(true)} />
      )}
    </div>
  );
}
