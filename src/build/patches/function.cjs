/* global __non_webpack_require__ */
// What src/api imports in a build. Loading the bundle as it runs spares webpack from parsing it.
module.exports = __non_webpack_require__(`${process.cwd()}/.generated/function.bundle`);
