import { EXIT } from "../program/define.ts";

/** Aborts at the first Ctrl-C, so that the requests under way can end. The second ends the process at once. */
export function interruption(): AbortSignal {
  const controller = new AbortController();
  for (const signal of ["SIGINT", "SIGTERM"]) {
    process.on(signal, () => {
      if (!controller.signal.aborted) controller.abort(Date.now());
      // npm passes on a Ctrl-C that the terminal has already sent.
      else if (Date.now() - controller.signal.reason > 200) process.exit(EXIT.interrupted);
    });
  }
  return controller.signal;
}
