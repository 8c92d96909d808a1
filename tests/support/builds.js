// Playwright's global setup: two more builds, for the tests of updates and of a sub-path.
import { execSync } from 'node:child_process';

export const NEXT = '.builds/next';
export const SUB_PATH = { folder: '.builds/sub-path', base: '/games/ground-zero' };

const build = (env) =>
  execSync('npx vite build', { env: { ...process.env, ...env }, stdio: 'pipe' });

export default function buildAll() {
  build({ BUILD_DIR: NEXT, BASE_PATH: '' });
  build({ BUILD_DIR: SUB_PATH.folder, BASE_PATH: SUB_PATH.base });
}
