import type { SiteRecord } from '../../../../src/content/schema/site';
import type { FormRecord } from '../../../../src/features/forms/schema';
import { expectOneOfEach, resetMailbox, wordsOf } from '../../../support/mailbox';
import { main, onRealSite, visit } from '../../../support/site';

const typed = {
  firstName: 'Rana',
  lastName: "D'Arcy",
  email: 'r.darcy+web@mail.example',
  phone: '020 7946 0123',
  company: 'Harbour & Vale',
  message: 'Please test our network.',
};

const singleSpaced = (words: string): string => words.replace(/\s+/g, ' ').trim();

const says = (words: string) => (found: JQuery) => {
  expect(singleSpaced(found.text())).to.include(singleSpaced(words));
};

describe('The form, in the words of content/form.md', onRealSite, () => {
  it('sends an enquiry to the inbox in content/site.md, and confirms it', () => {
    resetMailbox();
    visit('/contact');
    cy.readFile<{ form: FormRecord; site: SiteRecord }>(Cypress.env('wordsFile')).then(
      ({ form, site }) => {
        // By name, because a writer may give two fields one label.
        const field = (name: keyof typeof form.fields) =>
          main()
            .find<HTMLInputElement>(`form [name=${name}]`)
            .should(([control]) => says(form.fields[name].label)(Cypress.$(control!.labels![0]!)));
        const service = form.services.at(-1)!;

        for (const [name, words] of Object.entries(typed)) {
          field(name as keyof typeof typed).type(words);
        }
        // The placeholder comes first.
        field('service').select(form.services.length).find(':selected').should(says(service));
        main().find('form [type=submit]').should(says(form.submit)).click();
        cy.get('[role=alert]', { timeout: 10_000 }).should(says(form.sent.title)).and('be.visible');

        expectOneOfEach(typed.email).then(([notification]) => {
          expect(notification.to).to.deep.equal([site.inbox]);
          for (const words of [...Object.values(typed), singleSpaced(service)]) {
            expect(wordsOf(notification)).to.include(words);
          }
        });
      },
    );
  });
});
