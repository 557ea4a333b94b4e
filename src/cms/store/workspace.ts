import type { Problem } from '../../content/problem';
import type { ContentStore } from './content';
import type { InnerBackend, Repository } from './repository';
import type { Versions } from './versions';

/** What the store tells the writer's screen, and asks of it. */
export interface Screen {
  /** The mistakes that a save was refused for, or none after a good one. */
  showProblems(file: string, problems: Problem[]): void;
  /** Why a file cannot be deleted. */
  showUses(file: string, problems: Problem[]): void;
  showConflict(name: string, now: Versions): void;
  /** Decap deletes a file before it uploads another of that name. */
  isReplacing(file: string): boolean;
  /** Decap deletes a page before it turns it back into a draft. */
  isUnpublishing(): boolean;
}

/** What saving, publishing, deleting and renaming work with. */
export interface Workspace {
  inner: InnerBackend;
  repository: Repository;
  store: ContentStore;
  screen: Screen;
  /** What the writer began from, by the name that Decap knows each file by. */
  opened: Map<string, Versions>;
  /** What comes before a content file's path. */
  root: string;
  otherFiles: string[];
}
