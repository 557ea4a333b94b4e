import type { ReactElement } from 'react';
import type { PageView } from '../../../content/compose/view';
import { Layout } from '../../../design/layout/Layout';
import { Buttons } from '../../../design/ui/Button';
import type { ContactData } from '../compose';
import { ContactMain } from '../ui/ContactMain';
import { EnquiryForm } from '../ui/EnquiryForm';
import { Notice } from '../ui/Notice';
import { Problems } from '../ui/Problems';
import type { Reply } from './outcome';

/** The answer to a form that was sent without scripts. */
export function replyPage(page: PageView<ContactData>, reply: Reply): ReactElement {
  const invalid = reply.status === 'invalid';
  // The tab's title is the first thing that a screen reader says on the new page.
  const title = invalid
    ? Object.values(reply.fields)[0]
    : page.featureData.form[reply.status].title;
  return (
    <Layout page={{ ...page, head: { ...page.head, title: title ?? page.head.title } }}>
      <ContactMain page={page}>
        {({ form }) => (
          <>
            {invalid ? (
              <Problems heading={form.problems} errors={reply.fields} />
            ) : (
              <Notice outcome={reply} copy={form} />
            )}
            {reply.status === 'sent' ? (
              <Buttons actions={[form.backHome]} />
            ) : (
              <EnquiryForm
                copy={form}
                initialValues={reply.values}
                initialErrors={invalid ? reply.fields : {}}
              />
            )}
          </>
        )}
      </ContactMain>
    </Layout>
  );
}
