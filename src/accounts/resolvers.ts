import { AccountResolver } from "./account.resolver.ts";

export const accountResolvers = [AccountResolver] as const;
