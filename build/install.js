// Installs the dependencies if they are missing or older than the lock file. It needs nothing but Node.
import { existsSync, readFileSync } from 'node:fs'
import { run } from './run.js'

/** @typedef {Record<string, { version?: string, optional?: boolean }>} Packages */

/**
 * @param {string} path
 * @returns {Packages}
 */
function packagesIn(path) {
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {}
}

// npm keeps its own list of what it has installed. Optional packages are for other systems.
const installed = packagesIn('node_modules/.package-lock.json')
const isCurrent = Object.entries(packagesIn('package-lock.json')).every(
  ([path, { version, optional }]) =>
    !path || (installed[path] ? installed[path].version === version : optional),
)

if (!isCurrent) {
  console.error('Installing dependencies…')
  run('npm', ['ci', '--include=dev', '--ignore-scripts', '--loglevel=error'], 2)
}
