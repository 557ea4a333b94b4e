import { main, type Found } from './site';

export const searchField = (): Found => main().findByRole('searchbox');
export const results = (): Found => main().findByRole('list', { name: 'Results' });
export const resultLinks = (): Found => results().findAllByRole('link');
export const searchStatus = (): Found => main().findByRole('status');
