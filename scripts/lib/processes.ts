import { spawn, type ChildProcess, type SpawnOptions, type StdioOptions } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Failure, reportFailure } from '../../src/lib/failure';
import { showStep } from '../setup/step.mjs';

export const projectRoot: string = resolve(__dirname, '../..');

const interruption = new AbortController();

/** Aborts when the person stops the command. */
export const interrupted: AbortSignal = interruption.signal;

export interface Child {
  process: ChildProcess;
  succeeded: Promise<boolean>;
  stop(): Promise<void>;
}

export interface Step {
  title: string;
  progressOf?: (output: string) => string | undefined;
  /** The lines that are worth showing after a success. */
  noticesIn?: (output: string) => string[];
}

async function runStep(child: ChildProcess, step: Step): Promise<boolean> {
  const { title, progressOf, noticesIn } = step;
  const { succeeded, output } = await showStep(title, child, { progressOf, interrupted });
  if (succeeded) noticesIn?.(output).forEach((notice) => console.warn(notice));
  return succeeded;
}

const exitsWell = (child: ChildProcess): Promise<boolean> =>
  new Promise((settle) => {
    child.once('error', () => settle(false));
    child.once('exit', (code) => settle(code === 0));
  });

interface LaunchOptions extends SpawnOptions {
  /** Runs it in its own process group, so that stopping it also stops its children. */
  ownGroup?: boolean;
  /** Shows this step in place of the program's output, unless it fails. */
  step?: Step;
}

/** Starts a program, and stops it if the command is interrupted. */
export function launch(program: string, args: string[], options: LaunchOptions = {}): Child {
  interrupted.throwIfAborted();
  const detached = options.ownGroup && process.platform !== 'win32';
  const stdio: StdioOptions = options.step ? ['ignore', 'pipe', 'pipe'] : 'inherit';
  const child = spawn(program, args, { cwd: projectRoot, stdio, detached, ...options });
  const succeeded = options.step ? runStep(child, options.step) : exitsWell(child);
  const stop = async (): Promise<void> => {
    const running = child.exitCode === null && child.signalCode === null;
    if (running && child.pid) process.kill(detached ? -child.pid : child.pid, 'SIGTERM');
    await succeeded;
  };
  interrupted.addEventListener('abort', stop);
  void succeeded.then(() => interrupted.removeEventListener('abort', stop));
  return { process: child, succeeded, stop };
}

/** Starts an installed package's command with no shell in between, so that signals reach it. */
export function launchTool(name: string, args: string[], options?: LaunchOptions): Child {
  const folder = join(projectRoot, 'node_modules', name);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as {
    bin: string | Record<string, string>;
  };
  const script = typeof bin === 'string' ? bin : bin[name];
  if (!script) throw new Error(`The package ${name} has no command of that name.`);
  const entry = join(folder, script);
  return launch(process.execPath, [entry, ...args], options);
}

export async function mustSucceed(child: Child, message: string): Promise<void> {
  const succeeded = await child.succeeded;
  // Some tools exit with 0 when they are stopped halfway.
  interrupted.throwIfAborted();
  if (!succeeded) throw new Failure(message);
}

/** Runs a command's body. A signal stops its children and lets its `finally` blocks run. */
export function command(body: () => Promise<void>): void {
  const interrupt = (): void => interruption.abort(new Failure('Stopped.'));
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, interrupt);

  // npm passes a signal to its shell, and some shells die without passing it on.
  if (process.env.npm_lifecycle_event) {
    const shell = process.ppid;
    setInterval(() => process.ppid !== shell && interrupt(), 250).unref();
  }

  body().catch(reportFailure);
}
