import type { ReactElement } from 'react';
import { display } from '../../../design/theme/text';
import { Text } from '../../../design/ui/Text';
import type { FormCopy } from '../copy';

/** What stands in place of a form that takes no more posts. */
export const Closed = ({ copy }: { copy: FormCopy }): ReactElement => (
  <div role="status" data-status="closed">
    <Text css={display(6.5, 7.5)}>{copy.closed}</Text>
  </div>
);
