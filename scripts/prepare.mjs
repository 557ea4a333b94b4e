// npm runs this after every install in a checkout, where it must build nothing. It also runs it
// to make the package, for `npm pack` and for a Git URL, and only then says what it has resolved.
if (process.env.npm_package_resolved) {
  // Or the install that a bare clone needs would come back here.
  delete process.env.npm_package_resolved;
  process.argv.push('pack');
  await import('./bootstrap.mjs');
}
