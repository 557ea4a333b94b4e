// npm runs this after every install, when it must not build, and when it makes the package (`npm
// pack` or a Git URL). It sets npm_package_resolved only in the second case.
if (process.env.npm_package_resolved) {
  // Unset it, or the install that bootstrap.mjs runs would start another build.
  delete process.env.npm_package_resolved;
  process.argv.push('pack');
  await import('./bootstrap.mjs');
}
