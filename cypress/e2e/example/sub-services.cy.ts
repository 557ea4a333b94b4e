import { expectAccessible } from '../../support/axe';
import { follow, footer, linkTo, main, visit, type Found } from '../../support/site';

const [parent, child] = ['/services/penetration-testing', '/services/cloud'];
const breadcrumb = (name = 'Breadcrumb'): Found => main().findByRole('navigation', { name });

describe('A service under another', () => {
  it('is reached through its parent, and its breadcrumb leads back', () => {
    visit('/');
    linkTo(parent, footer()).should('exist');
    cy.get(`:is(main,footer) a[href="${child}"]`).should('not.exist');
    follow(parent);
    follow(child, main().findByRole('region', { name: 'Within this service' }));
    breadcrumb().should('have.text', 'Services/Penetration Testing/Cloud Testing');
    linkTo('/contact').should('have.attr', 'href', '/contact?service=penetration-testing');
    expectAccessible();
    follow(parent, breadcrumb());
  });

  it('is a link of its own on its parent’s card, in Arabic too', () => {
    visit('/ar/services');
    follow(`/ar${child}`);
    follow(`/ar${parent}`, breadcrumb('مسار التنقل'));
  });
});
