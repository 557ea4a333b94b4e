import '@testing-library/cypress/add-commands';
import 'cypress-real-events';
import './failures';
import { watchPage } from './watch';

// A failure should show the list that was found, not [ Array(4) ].
chai.config.truncateThreshold = 500;
Cypress.Keyboard.defaults({ keystrokeDelay: 0 });
Cypress.on('window:before:load', watchPage);
