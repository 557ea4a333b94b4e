import { readFileSync } from 'node:fs';
import { indexForSearch } from '../../build/publish/search-index';

// Run as a process of its own, because Jest cannot import Pagefind.
void indexForSearch(JSON.parse(readFileSync(0, 'utf8')));
