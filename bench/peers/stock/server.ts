import "reflect-metadata";
import { ApolloServer } from "@apollo/server";
import { startStandaloneServer } from "@apollo/server/standalone";
import { buildSchema } from "type-graphql";
import { ADDRESS } from "../settings.ts";
import { type Context, HanoiResolver } from "./resolver.ts";

const schema = await buildSchema({ resolvers: [HanoiResolver] });
const { url } = await startStandaloneServer(new ApolloServer<Context>({ schema }), {
  listen: ADDRESS,
  context: ({ req }) => Promise.resolve({ authorization: req.headers.authorization }),
});
console.log(`${url}graphql`);
