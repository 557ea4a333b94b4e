import { useSyncExternalStore } from 'react';
import type { FileCheckContext } from '../../../check/context';
import type { Data } from '../../../lib/records';
import { checkForm, type Mistake, type SavedSite } from './check-form';
import { highest, reveal } from './reveal';

/** What the fields of the open form share. Each has a React root of its own, so no context can. */
export interface FormState {
  file: string;
  mistakes: Mistake[];
  /** Set once the writer has tried to save. Until then, a field not yet reached is not a mistake. */
  submitted: boolean;
  /** The site with the form's words in it. Absent while it loads. */
  context?: FileCheckContext;
}

export interface FormSource {
  file: string;
  saved: Promise<SavedSite>;
  unsaved(): { data: Data; uploads: string[] };
}

const closed: FormState = { file: '', mistakes: [], submitted: false };
const typingPauseMs = 400;

const listeners = new Set<() => void>();
let state = closed;
let source: FormSource | undefined;
let fields = 0;
let wanted: { file: string; key: string } | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;

function update(change: Partial<FormState>): void {
  state = { ...state, ...change };
  for (const listener of listeners) listener();
}

async function check(): Promise<void> {
  const checked = source;
  if (!checked) return;
  try {
    const { contentFiles, files } = await checked.saved;
    if (source !== checked) return;
    const { data, uploads } = checked.unsaved();
    update(checkForm(checked.file, data, { contentFiles, files: [...files, ...uploads] }));
  } catch (error) {
    const message = `This form cannot be checked as you type. ${String(error)}`;
    if (source === checked) update({ mistakes: [{ key: '', severity: 'warning', message }] });
  }
}

/** The first field to join opens the form, and the last to leave closes it. */
export function joinForm(open: () => FormSource): () => void {
  if (fields++ === 0) {
    source = open();
    update({ file: source.file });
    const key = wanted?.file === source.file ? wanted.key : '';
    wanted = undefined;
    // The fields are drawn in a later task than this.
    void check().then(() => key && requestAnimationFrame(() => setTimeout(() => reveal(key))));
  }
  return () => {
    if (--fields > 0) return;
    source = undefined;
    state = closed;
  };
}

/** Goes to a field of a form that is about to open. */
export function revealOnOpening(file: string, key: string): void {
  wanted = { file, key };
}

export function checkAfterPause(pauseMs = typingPauseMs): void {
  clearTimeout(timer);
  timer = setTimeout(check, pauseMs);
}

/** Shows every mistake, and goes to the first. Each field calls this, and one call is acted on. */
export function checkOnSave(): void {
  clearTimeout(timer);
  timer = setTimeout(async () => {
    await check();
    update({ submitted: true });
    const first = highest(state.mistakes.filter(({ severity }) => severity === 'error'));
    if (first) reveal(first.key, { line: first.line });
  });
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** `pick` must give the same value for as long as the state is the same. */
export const useForm = <Picked>(pick: (form: FormState) => Picked): Picked =>
  useSyncExternalStore(subscribe, () => pick(state));

/** Compared as text, so that a check redraws only the fields whose mistakes have changed. */
export const useMistakes = (key: string): Mistake[] =>
  JSON.parse(
    useForm(({ mistakes }) => JSON.stringify(mistakes.filter((each) => each.key === key))),
  ) as Mistake[];
