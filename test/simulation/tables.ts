// dynalite's own actions, called without HTTP, behind the SDK's `send`.
import { createRequire } from "node:module";
import { dynamodbEngine } from "@mannerly/cli/local/dynamodb-engine";
import { createTables } from "@mannerly/cli/local/provision";

const load = createRequire(import.meta.url);
const validations = load("dynalite/validations");
const operations = new Map();

/** Copies a request or a reply, turning its binary values to or from the wire's base64. */
function convert(value, binary) {
  if (Array.isArray(value)) return value.map((each) => convert(each, binary));
  if (typeof value !== "object" || value === null) return value;
  const copy = {};
  for (const key in value) {
    if (value[key] !== undefined) copy[key] = key === "B" ? binary(value[key]) : convert(value[key], binary);
  }
  return copy;
}

export const operationOf = (command) => command.schema[2];

export async function memoryTables(stage) {
  const { store } = await dynamodbEngine();

  async function call(operation, input) {
    if (!operations.has(operation)) {
      const file = validations.toLowerFirst(operation);
      operations.set(operation, { act: load(`dynalite/actions/${file}`), ...load(`dynalite/validations/${file}`) });
    }
    const { act, types, custom } = operations.get(operation);
    try {
      const data = validations.checkTypes(
        convert(input, (bytes) => Buffer.from(bytes).toString("base64")),
        types,
      );
      validations.checkValidations(data, types, custom, store);
      const reply = await new Promise((resolve, reject) =>
        act(store, data, (error, reply) => (error ? reject(error) : resolve(reply))),
      );
      return convert(reply ?? {}, (text) => Buffer.from(text, "base64"));
    } catch (error) {
      if (!error.body) throw error;
      throw Object.assign(new Error(error.body.message), { name: error.body.__type.split("#")[1] });
    }
  }

  const client = { send: (command) => call(operationOf(command), command.input) };
  await createTables(client, stage);
  return { call, client };
}
