import { css } from '@emotion/react';
import type { ReactElement } from 'react';
import type { PageView } from '../../../content/compose/view';
import { Layout } from '../../../design/layout/Layout';
import { Main } from '../../../design/layout/Main';
import { report } from '../../../design/theme/report';
import { button } from '../../../design/ui/Button';
import { PrintedContact } from './PrintedContact';

const printing = css(button.secondary, { '@media (scripting:none)': { display: 'none' } });

/** An ordinary page that prints as a document. The site's script handles the print button. */
export function SampleReportPage({ page }: { page: PageView }): ReactElement {
  const printButton = (
    <button type="button" css={printing} data-print>
      {page.chrome.labels.printReport}
    </button>
  );
  return (
    <div css={report(page.hero.eyebrow ?? page.title)}>
      <Layout page={page}>
        <Main page={page} heroButton={printButton} />
        <PrintedContact />
      </Layout>
    </div>
  );
}
