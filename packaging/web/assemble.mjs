// Adds the packs and the service worker to a folder that holds the rest of the site.
// Usage: node assemble.mjs BUILD-FOLDER SITE-FOLDER
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';

const [build, site] = process.argv.slice(2);
const largeFont = 'fonts/simplified';
// Shown in any language, but in no table of phrases: the languages' own names, and all signs, such as the keys' arrows.
const otherCharacters = '简体中文繁體';
const signs = '2000-2FFF';

const digest = (bytes) => createHash('sha256').update(bytes).digest('hex').slice(0, 12);

function writePack(stem, contents) {
  const bytes = gzipSync(contents, { level: 9 });
  const file = `${stem}.${digest(bytes)}.pack`;
  writeFileSync(`${site}/${file}`, bytes);
  return { file, size: bytes.length };
}

// page/engine.js reads this form.
function writeAssets(stem, assets) {
  const heading = JSON.stringify(assets.map(({ name, bytes }) => [name, bytes.length]));
  return writePack(stem, Buffer.concat([Buffer.from(`${heading}\n`), ...assets.map(({ bytes }) => bytes)]));
}

const assets = readFileSync(`${build}/assets/list.txt`, 'utf8').trim().split('\n').map((line) => {
  const [, name, path] = line.match(/(\S+) (.*)/);
  return { name, path, bytes: readFileSync(path) };
});

// Enough of the font for every phrase, so that only players' own names wait for the rest.
function fontForPhrases({ path }) {
  const phrases = assets.filter(({ name }) => /^lang\/(en|zh-Hans)\//.test(name)).map(({ bytes }) => bytes).join('');
  const text = [...new Set(phrases + otherCharacters)].filter((character) => character > ' ').join('');
  const output = `${build}/assets/phrases.font`;
  execFileSync('hb-subset', [path, '--no-hinting', `--text=${text}`, `--unicodes+=${signs}`, `--output-file=${output}`]);
  return readFileSync(output);
}

/** Its characters, as pairs of the first and the last of a range. */
function rangesOf({ path }) {
  const ranges = execFileSync('fc-query', ['--format=%{charset}', path], { encoding: 'utf8' }).split(' ');
  return ranges.map((range) => range.split('-').map((code) => parseInt(code, 16))).map(([first, last = first]) => [first, last]);
}

const named = (wanted) => assets.find(({ name }) => name === wanted);
const music = assets.filter(({ name }) => name.startsWith('audio/music/'));
const later = [...new Set([named('audio/music/menu'), ...music, named(largeFont)])];
const standIn = (asset) => ({ ...asset, bytes: asset.name === largeFont ? fontForPhrases(asset) : Buffer.alloc(0) });

const packs = {
  code: writePack('code', readFileSync(`${build}/arcade5.wasm`)),
  first: writeAssets('assets', assets.map((asset) => (later.includes(asset) ? standIn(asset) : asset))),
  later: later.map((asset) => writeAssets(asset.name.split('/').slice(-2).join('-'), [asset])),
  lateFontRanges: rangesOf(named(largeFont)),
};
writeFileSync(`${site}/packs.js`, `export default ${JSON.stringify(packs)};\n`);

const files = readdirSync(site).sort();
const version = digest(Buffer.concat(files.map((file) => readFileSync(`${site}/${file}`))));
const unplayed = ['service-worker.js', 'libexif-source.tar.gz'];
const cached = files.filter((file) => !unplayed.includes(file)).map((file) => (file === 'index.html' ? './' : file));
const laterFiles = packs.later.map(({ file }) => file);
const heading = Object.entries({ version, files: cached, laterFiles })
  .map(([name, value]) => `const ${name} = ${JSON.stringify(value)};\n`).join('');
const worker = `${site}/service-worker.js`;
writeFileSync(worker, `${heading}\n${readFileSync(worker)}`);
