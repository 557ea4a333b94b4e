import type { ReactElement } from 'react';
import type { PageView } from '../../../content/compose/view';
import { Layout } from '../../../design/layout/Layout';
import { Main } from '../../../design/layout/Main';
import { FormFrame } from '../../../design/sections/FormSection';
import { stack } from '../../../design/theme/layout';
import { Buttons } from '../../../design/ui/Button';
import type { ContactData } from '../compose';
import type { FormCopy } from '../copy';
import { Closed } from '../ui/Closed';
import { ContactMain } from '../ui/ContactMain';
import { EnquiryForm } from '../ui/EnquiryForm';
import { Notice } from '../ui/Notice';
import { Problems } from '../ui/Problems';
import type { FormPage } from './form-pages';
import type { Reply } from './outcome';

function Answer({ form, reply }: { form: FormCopy; reply: Reply }): ReactElement {
  if (reply.status === 'closed') return <Closed copy={form} />;
  const invalid = reply.status === 'invalid';
  return (
    <>
      {invalid ? (
        <Problems copy={form} errors={reply.fields} />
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
  );
}

/** The tab's title is the first thing that a screen reader says on the new page. */
function titled<Page extends PageView>(page: Page, form: FormCopy, reply: Reply): Page {
  const said =
    reply.status === 'invalid'
      ? Object.values(reply.fields)[0]
      : reply.status === 'closed'
        ? form.closed
        : form[reply.status].title;
  return { ...page, head: { ...page.head, title: said ?? page.head.title } };
}

/** The answer to the contact form, sent without scripts. */
export const contactReplyPage = (page: PageView<ContactData>, reply: Reply): ReactElement => (
  <Layout page={titled(page, page.featureData.form, reply)}>
    <ContactMain page={{ ...page, sections: page.sections.filter(({ type }) => type !== 'form') }}>
      {({ form }) => <Answer form={form} reply={reply} />}
    </ContactMain>
  </Layout>
);

/** The answer to any other form: its page's opening words and the form, in `shell`'s header and footer. */
export function replyPage(
  shell: PageView,
  form: FormCopy,
  reply: Reply,
  from?: FormPage,
): ReactElement {
  const { route = '', title = form.heading, heading = form.heading, languages = [] } = from ?? {};
  const hero = from?.hero ?? { heading, lead: form.promise };
  const chrome = { ...shell.chrome, languages };
  const page = { ...shell, route, title, hero, chrome, sections: [], closing: undefined };
  return (
    <Layout page={titled(page, form, reply)}>
      <Main page={page}>
        <FormFrame section={{ id: 'answer', heading, surface: 'paper' }}>
          <div id={form.id} css={stack(8)}>
            <Answer form={{ ...form, page: from?.route }} reply={reply} />
          </div>
        </FormFrame>
      </Main>
    </Layout>
  );
}
