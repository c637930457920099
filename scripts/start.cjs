// `npm start` is the command, and runs the demo when it is given nothing else.
if (process.argv.length === 2) process.argv.push("demo");
require("../bin/mannerly.cjs");
