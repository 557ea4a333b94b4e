// The rules on imports, which docs/developers/architecture.md explains.
import { cruise, format } from 'dependency-cruiser';

/** A folder may import only from the rows above its own. */
const layers = [
  ['lib'],
  ['content'],
  ['design/theme'],
  ['design/ui'],
  ['design/sections'],
  ['design/layout'],
  ['design/article'],
  ['email'],
  ['features'],
  ['engine'],
  ['browser', 'check', 'server', 'templates'],
  ['cms', 'pages', 'api'],
  ['build', 'migrations', 'wordpress'],
];

const within = (folders) => `^src/(${folders.join('|')})/`;
const forbid = (name, from, to, more) => ({ name, severity: 'error', from, to, ...more });

const forbidden = [
  ...layers.flatMap((row, index) =>
    row.map((folder) =>
      forbid(
        'imports-go-one-way',
        { path: within([folder]) },
        { path: '^src/', pathNot: within([folder, ...layers.slice(0, index).flat()]) },
      ),
    ),
  ),
  forbid('folder-has-a-layer', { path: '^src/', pathNot: within(layers.flat()) }, {}),
  forbid(
    'features-stand-apart',
    { path: '^src/features/([^/]+)/', pathNot: '^src/features/scope/' },
    { path: '^src/features/', pathNot: '^src/features/$1/' },
  ),
  forbid(
    'features-stand-apart',
    { path: '^src/features/scope/' },
    { path: '^src/features/', pathNot: '^src/features/(scope|forms)/' },
  ),
  forbid(
    'engine-knows-only-the-registries',
    { path: '^src/engine/' },
    { path: '^src/features/[^/]+/' },
  ),
  forbid(
    'no-cycle-between-folders',
    { path: '^src/(content|design|features)/[^/]+$' },
    { circular: true },
    { scope: 'folder' },
  ),
  forbid(
    'no-cycle-between-files',
    { path: '^src/' },
    { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } },
  ),
];

// Imports that are banned even indirectly. Type imports are allowed, as they compile away.
const unreachable = [
  {
    name: 'browser-takes-only-types',
    from: /^src\/(browser|design|pages|templates|features\/\w+\/(ui|submit-))/,
    to: /^src\/(content|engine|server|features\/\w+\/server)\/|node_modules\/zod\//,
  },
  { name: 'check-loads-no-react', from: /^src\/check\//, to: /node_modules\/(react|@emotion)\// },
];

const { output: graph } = await cruise(['src'], {
  ruleSet: { forbidden },
  validate: true,
  tsPreCompilationDeps: true,
  exclude: '^src/.*(\\.test\\.|/testing/)|^\\.generated/',
  doNotFollow: 'node_modules',
});
const { output: report, exitCode } = await format(graph, { outputType: 'err' });
const problems = exitCode ? [report] : [];

const importsOf = new Map(graph.modules.map(({ source, dependencies }) => [source, dependencies]));
for (const { name, from, to } of unreachable) {
  const loaded = new Set([...importsOf.keys()].filter((file) => from.test(file)));
  for (const file of loaded) {
    for (const { resolved, dependencyTypes } of importsOf.get(file) ?? []) {
      if (dependencyTypes.includes('type-only')) continue;
      if (to.test(resolved)) problems.push(`  error ${name}: ${file} → ${resolved}`);
      else loaded.add(resolved);
    }
  }
}

if (problems.length > 0) {
  console.error(problems.join('\n'));
  process.exitCode = 1;
}
