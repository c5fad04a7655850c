import { createApi } from "./client.ts";
import { graphql } from "./graphql.ts";
import { dataOf } from "./request.ts";

const Identify = graphql(`
  query Identify {
    viewer {
      student {
        id
      }
    }
  }
`);

/** Checks a typed token with the server, and returns it if it is of the right kind. */
export async function checkToken(typed: string, role: "student" | "teacher"): Promise<string> {
  // A header cannot carry the dashes and spaces that phones and word processors put in.
  const token = typed.toUpperCase().replace(/[^0-9A-Z]+/g, "-");
  const { viewer } = await dataOf(createApi(token).client.query(Identify, {}));
  if (!viewer) throw new Error("Type your token.");
  if ((viewer.student !== null) !== (role === "student")) {
    throw new Error(`That is not a ${role}'s token.`);
  }
  return token;
}
