import { arabicLetters, expectLanguage } from '../../support/arabic';
import { expectBothEmails, fillIn, send, visitor } from '../../support/arabic-form';
import { expectAccessible } from '../../support/axe';
import { expectMail, resetMailbox, type Mail } from '../../support/mailbox';
import { switchOffScripts } from '../../support/scripts';
import { follow, footer, header, main, parseHtml, visit } from '../../support/site';

describe('In Arabic', () => {
  beforeEach(resetMailbox);

  it('an enquiry is checked and confirmed in Arabic, and the company is told in English', () => {
    visit('/ar');
    follow('/ar/contact', header());
    send();
    main().findByRole('textbox', { name: /^الاسم الأول/, description: arabicLetters });
    fillIn();
    send();
    cy.findByRole('alert').should('contain', 'تم إرسال رسالتك');
    expectBothEmails();
  });

  it('the logo loads in both emails, and a phone number keeps its order', () => {
    visit('/ar/contact');
    fillIn();
    main()
      .findByLabelText(/^رقم الهاتف/)
      .type('٠٥٠ ١٢٣ ٤٥٦٧')
      .should('have.css', 'unicode-bidi', 'bidi-override');
    send();
    cy.findByRole('alert').should('contain', 'تم إرسال رسالتك');
    expectMail(2).each(({ html }: Mail) => {
      const logo = parseHtml(html).querySelector('img')!.src;
      cy.request(new URL(logo).pathname)
        .its('headers.content-type')
        .should('match', /^image/);
    });
  });

  it('the same goes for a visitor without scripts', () => {
    switchOffScripts();
    cy.visit('/ar/contact');
    fillIn();
    send();
    cy.findByRole('alert').should('contain', 'تم إرسال رسالتك');
    expectLanguage('ar', 'rtl');
    expectAccessible();
    expectBothEmails();
  });

  it("the newsletter's email and the pages behind its link are Arabic", () => {
    visit('/ar/blog');
    footer().findByRole('textbox').type(`${visitor}{enter}`);
    footer().find('[aria-live]').should('contain', 'بريدك');
    expectMail(1).then(([mail]) => {
      expect(mail!.subject).to.match(arabicLetters);
      cy.visit(/^http\S+$/m.exec(mail!.text)![0]);
    });
    main().findByRole('button', { name: arabicLetters }).click();
    main().findByRole('button').should('not.exist');
    expectLanguage('ar', 'rtl');
  });

  it('the blog lists only the posts that are translated', () => {
    visit('/ar/blog');
    main().should('contain', '1 فبراير 2025').and('not.contain', 'Reading the logs');
    follow('/ar/blog/second-drill');
    main().findByRole('link', { name: 'تمارين' }).click();
    main().findByRole('heading', { level: 1, name: 'تمارين' });
    header().findByRole('link', { name: 'English' }).should('not.exist');
  });
});
