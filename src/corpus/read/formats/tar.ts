import { Problem } from '../../../problem.ts';
import { asLatin1, contentOf, headOf, seekable, type Content } from '../content.ts';
import { damagedArchive } from '../damage.ts';
import { MAX_WORKBOOK_BYTES } from '../limits.ts';

const BLOCK = 512;
/** Matches hidden files, such as .DS_Store, which file managers add to archives. */
const HIDDEN = /(^|\/)\.[^/]*$/;

export const isTar = async (content: Content): Promise<boolean> =>
  asLatin1((await headOf(content)).subarray(257, 262)) === 'ustar';

/** The plain files in a tar archive, by their paths in it. Links are not followed. */
export async function tarMembers(content: Content): Promise<Map<string, Content>> {
  const { name } = content;
  const source = await seekable(content, MAX_WORKBOOK_BYTES);
  if (!source) throw new Problem(`${name} is too large to read as an archive; unpack it first.`);
  const textAt = async (start: number, length: number) =>
    new TextDecoder()
      .decode(await source.slice(start, start + length).arrayBuffer())
      .split('\0')[0];

  const members = new Map<string, Content>();
  let longPath: string | undefined;
  for (let at = 0; at < source.size;) {
    const ownPath = await textAt(at, 100);
    if (!ownPath) break;
    const [start, size] = [at + BLOCK, parseInt(await textAt(at + 124, 12), 8)];
    if (!(size >= 0 && start + size <= source.size)) throw damagedArchive(name);
    const type = await textAt(at + 156, 1);
    // GNU's headers, whose mark ends in a space, keep other fields where POSIX keeps the folder.
    const folder = (await textAt(at + 257, 6)) === 'ustar' ? await textAt(at + 345, 155) : '';
    const path = (longPath ?? (folder ? `${folder}/${ownPath}` : ownPath)).replace(/^\.\//, '');
    if (type === 'L') longPath = await textAt(start, size);
    else if (type === 'x') longPath = /^\d+ path=(.*)$/m.exec(await textAt(start, size))?.[1];
    else longPath = undefined;

    if ((type === '0' || type === '') && !HIDDEN.test(path)) {
      const bytes = await source.slice(start, start + size).arrayBuffer();
      members.set(path, contentOf(new File([bytes], `${name}/${path}`)));
    }
    at = start + Math.ceil(size / BLOCK) * BLOCK;
  }
  return members;
}
