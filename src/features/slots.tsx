import type { ReactElement, ReactNode } from 'react';
import { FormSlot } from '../design/sections/FormSection';
import { SectionForm } from './forms/ui/SectionForm';
import { withNewsletterBox } from './newsletter/ui/NewsletterBox';

/** Gives a page the parts of it that features draw. */
export const withSlots = (page: ReactNode, Form = SectionForm): ReactElement =>
  withNewsletterBox(<FormSlot.Provider value={Form}>{page}</FormSlot.Provider>);
