import type { ReactElement } from 'react';
import type { PageView } from '../../../content/compose/view';
import type { ContactData } from '../compose';
import { ContactMain } from './ContactMain';
import { LiveForm } from './LiveForm';
import { TakeBrief } from './TakeBrief';

export const LiveContact = ({ page }: { page: PageView<ContactData> }): ReactElement => (
  <ContactMain page={page}>
    {(contact) => (
      <LiveForm data={contact}>
        <TakeBrief copy={contact.form} />
      </LiveForm>
    )}
  </ContactMain>
);
