export { createContactHandler, type Handler, type ContactHandlerOptions } from './handler';
export { createLimits, defaultLimits, type LimitOptions, type Limits } from './limits';
export type { Reply } from './reply';
