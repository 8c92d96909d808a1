// Installs the dependencies when they are missing or differ from the lockfile.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

/** @param {string} path */
const readJson = (path) => JSON.parse(readFileSync(path, 'utf8'));

function isInstalled() {
  /** @type {Record<string, { version: string, optional?: boolean }>} */
  const packages = readJson('package-lock.json').packages;
  return Object.entries(packages).every(([folder, { version, optional }]) => {
    const manifest = `${folder}/package.json`;
    return !folder || optional || (existsSync(manifest) && readJson(manifest).version === version);
  });
}

if (!isInstalled()) {
  // The flags override what an outer `npm install --global` or `npm pack --dry-run` passes down.
  execSync('npm ci --ignore-scripts --include=dev --global=false --dry-run=false', {
    stdio: 'inherit',
  });
}
