import { serve } from "../harness/serve.ts";
import { MEASURES } from "../measures.ts";

serve({ take: async (name) => (await MEASURES[name].load()).measure() });
