import { emulatePrint, needsPrintMedia } from '../../support/print';
import { onRealSite, visit } from '../../support/site';
import { testEmergencyPage } from '../example/emergency';
import { expectOneCover, testSampleReport } from '../example/sample-report';

describe('The shipped emergency page', onRealSite, testEmergencyPage);
describe('The shipped sample report', onRealSite, testSampleReport);

describe('The shipped sample report in Arabic', { ...onRealSite, ...needsPrintMedia }, () => {
  emulatePrint();

  it('has one cover', () => {
    visit('/ar/sample-report');
    expectOneCover();
  });
});
