import { join } from "node:path";

/** The run's folders and options, which each process hands to its children. */
export const settings: {
  root: string;
  built: string;
  scratch?: string;
  quick?: boolean;
  pages?: string;
  profile?: string;
  /** The certificate of the measure's own https sites. */
  certificate?: string;
} = JSON.parse(process.env.BENCH);

export const sized = (full, quick) => (settings.quick ? quick : full);

export const builtFile = (name) => join(settings.built, name, "main.mjs");

/** Nothing else is inherited, so that no proxy setting or AWS credential reaches a child. */
export function childEnvironment(more = {}) {
  return {
    PATH: process.env.PATH,
    HOME: settings.scratch,
    AWS_EC2_METADATA_DISABLED: "true",
    NODE_EXTRA_CA_CERTS: settings.certificate,
    BENCH: JSON.stringify(settings),
    ...more,
  };
}
