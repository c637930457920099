// `npm run schemas`: writes schemas/ from the zod schemas.
import { writeFileSync } from "node:fs";
import { schemaFiles } from "@mannerly/core/client/schemas";

for (const [name, text] of schemaFiles()) writeFileSync(`schemas/${name}`, text);
