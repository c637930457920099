#!/usr/bin/env node
import { runProgram } from "./program/program.ts";

await runProgram({});
