// To prepare `npm install --global <git URL>`, npm links its temporary clone into the place where
// the package will go. It then unpacks through that link, and deletes the clone. The link also
// displaces any dependencies, which is why package.json bundles them.
import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';

const { npm_config_global_prefix: prefix = '', npm_package_name: name = '' } = process.env;
const place = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', name);
const here = realpathSync('.');

if (/_cacache.tmp.git-clone/.test(here) && existsSync(place) && realpathSync(place) === here) {
  unlinkSync(place);
  mkdirSync(place);
}
