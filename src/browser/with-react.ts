// The script of a page with a form, search or a tool.
import { onwardQuery } from '../features/forms/ui/arrival';
import { keepEarlyText } from '../features/forms/ui/early-text';
import { onClick } from '../lib/on-click';
import { startReact } from './start-react';
import { startSite } from './start-site';
import './track-visit';

keepEarlyText();
void startSite(startReact);

// Until React runs and adds the chosen service, this tells the other language where the visitor came from.
onClick('a[lang][hreflang]', (link) => {
  if (document.querySelector('main [method=post]')) Object.assign(link, { search: onwardQuery() });
});
