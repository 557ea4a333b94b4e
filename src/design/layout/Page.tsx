import { inLayout } from './Layout';
import { Main } from './Main';

export const Page = inLayout(Main);
