import { SolutionResolver } from "./solution.resolver.ts";

export const solutionResolvers = [SolutionResolver] as const;
