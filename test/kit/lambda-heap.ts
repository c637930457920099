/** Lambda's Node runtime gives the young generation a tenth of the function's memory, and the old one the rest. */
export const lambdaHeapFlags = (megabytes) => [
  `--max-old-space-size=${Math.floor(megabytes * 0.9)}`,
  `--max-semi-space-size=${Math.floor(megabytes / 20)}`,
];
