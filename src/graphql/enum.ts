import { registerEnumType } from "type-graphql";

/** Declares a GraphQL enum whose values are the keys of `meanings`. */
export function enumType<Value extends string>(
  name: string,
  description: string,
  meanings: Record<Value, string>,
): object {
  const entries = Object.entries<string>(meanings);
  const values = Object.fromEntries(entries.map(([value]) => [value, value]));
  const valuesConfig = Object.fromEntries(
    entries.map(([value, meaning]) => [value, { description: meaning }]),
  );
  registerEnumType(values, { name, description, valuesConfig });
  return values;
}
