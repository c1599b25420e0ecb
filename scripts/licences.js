import { readdir, readFile, writeFile } from 'node:fs/promises';

async function noticeOf(folder) {
  const read = (name) => readFile(new URL(name, folder), 'utf8');
  const { name, version, license } = JSON.parse(await read('package.json'));
  const files = (await readdir(folder)).filter((file) => /^(licen[cs]e|notice)/i.test(file));
  return [`== ${name} ${version} (${license})`, ...(await Promise.all(files.map(read)))].join('\n\n');
}

/** Gathers the licences of the packages that a bundle holds. `inputs` are its files, from the project's root. */
export async function writeLicences(inputs, target) {
  const packages = new Set(inputs.flatMap((path) => path.match(/^.*node_modules\/(?:@[^/]+\/)?[^/]+\//) ?? []));
  const notices = [...packages].sort().map((folder) => noticeOf(new URL(`../${folder}`, import.meta.url)));
  await writeFile(target, `${(await Promise.all(notices)).join('\n\n')}\n`);
}
