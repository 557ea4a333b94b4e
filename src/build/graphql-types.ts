import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';

type Schema = z.core.JSONSchema.JSONSchema;

const scalars: Record<string, string> = {
  string: 'String',
  boolean: 'Boolean',
  integer: 'Int',
  number: 'Float',
};

const capitalised = (name: string): string => name.replace(/^./, (first) => first.toUpperCase());

/**
 * A GraphQL type for each schema, and for each group of fields inside it. A group with the same
 * fields as a named schema takes its name, so that one fragment reads them all.
 */
export function graphqlTypesOf(named: Record<string, z.ZodType>): string[] {
  const types = new Map<string, string>();
  const roots = Object.entries(named).map(
    ([name, schema]) => [name, z.toJSONSchema(schema, { unrepresentable: 'any' })] as const,
  );

  function typeOf(path: string, schema: Schema): string {
    if (schema.type === 'array') return `[${typeOf(path, schema.items as Schema)}!]`;
    if (schema.type !== 'object') return scalars[String(schema.type)] ?? 'JSON';
    const { properties, required = [] } = schema;
    const [name = path] =
      roots.find(([, root]) => isDeepStrictEqual(root.properties, properties)) ?? [];
    const fields = Object.entries(properties ?? {}).map(([field, inner]) => {
      const type = typeOf(name + capitalised(field), inner as Schema);
      return `${field}: ${type}${required.includes(field) ? '!' : ''}`;
    });
    types.set(name, `type ${name} { ${fields.join(' ')} }`);
    return name;
  }

  for (const [name, schema] of roots) typeOf(name, schema);
  return [...types.values()];
}
