// The script of a page of words.
import { startSite } from './start-site';
import './track-visit';

void startSite();
