const define = (title, limitSeconds, load) => ({ title, limitSeconds, load });

/** In the order of a whole run. A measure that passes its limit is ended and reported. */
export const MEASURES = {
  pages: define("What the pages are like", 60, () => import("./measures/pages.ts")),
  pace: define("Pace of 50 crawls at once", 150, () => import("./measures/pace.ts")),
  cpu: define("CPU per competitor page", 400, () => import("./measures/cpu.ts")),
  https: define("CPU per competitor page over https", 240, () => import("./measures/https.ts")),
  cost: define("Cost of a million pages on AWS", 360, () => import("./measures/cost.ts")),
};
