// Calls between the benchmark's processes. Each contender has its own, so that its CPU and memory are its alone.
import { fork } from "node:child_process";
import { builtFile, childEnvironment, settings } from "./settings.ts";

/** Starts a file of `processes/`. Its standard output goes to standard error, since ours is the report. */
export function startChild(name, { args = [], env = {}, ...options } = {}) {
  const child = fork(builtFile(name), args, {
    cwd: settings.scratch,
    env: childEnvironment(env),
    execArgv: [],
    stdio: ["ignore", 2, 2, "ipc"],
    ...options,
  });
  const waiting = new Map();
  let calls = 0;
  child.on("message", ({ id, value, error }) => {
    const { resolve, reject } = waiting.get(id);
    waiting.delete(id);
    if (error === undefined) resolve(value);
    else reject(new Error(error));
  });
  const ended = new Promise((resolve) => child.on("exit", (code, signal) => resolve(code ?? signal)));
  void ended.then((cause) => {
    for (const { reject } of waiting.values()) reject(new Error(`The ${name} process ended (${cause})`));
  });
  return {
    process: child,
    ended,
    call: (method, ...values): Promise<never> =>
      new Promise((resolve, reject) => {
        waiting.set(++calls, { resolve, reject });
        child.send({ id: calls, method, values }, (error) => error && reject(error));
      }),
    stop(signal: NodeJS.Signals = "SIGKILL") {
      child.kill(signal);
      return ended;
    },
  };
}
