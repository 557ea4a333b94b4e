import '@testing-library/cypress/add-commands';
import 'cypress-real-events';
import { watchPage } from './watch';

Cypress.Keyboard.defaults({ keystrokeDelay: 0 });
Cypress.on('window:before:load', watchPage);
