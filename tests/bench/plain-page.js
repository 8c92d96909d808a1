import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const HANDLER = `<script>
document.querySelector('[title^="Roll Ball"]').onclick = () => {
  document.querySelector('.headline').textContent = Math.random().toFixed(4);
};
</script>`;

/** Saves the screen as HTML with its styles and fonts, and one bare click handler. */
export async function savePlainPage(page, folder) {
  const { css, body } = await page.evaluate(() => ({
    css: [...document.styleSheets]
      .flatMap((sheet) => [...sheet.cssRules].map((rule) => rule.cssText))
      .join('\n'),
    body: document.querySelector('.app').outerHTML,
  }));
  cpSync('build/_app/immutable/assets', folder, { recursive: true });
  const head = `<meta charset="utf-8"><meta name="viewport" content="width=device-width">`;
  const style = `<style>${css.replace(/url\("[^"]*\//g, 'url("')}</style>`;
  writeFileSync(join(folder, 'index.html'), `<!doctype html>${head}${style}${body}${HANDLER}`);
}
