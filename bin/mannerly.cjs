#!/usr/bin/env node
// Names are looked up on half of Node's pool of threads. With its usual four, two sites with dead name servers would
// time out every other site's requests. This file is CommonJS because loading a module starts the pool.
process.env.UV_THREADPOOL_SIZE ??= "64";
import("../dist/mannerly.js");
