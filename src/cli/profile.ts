import { profile, type ProfileRequest } from '../api/profile.ts';
import { PAIR_ROLES } from '../corpus/read/layouts/pairs.ts';
import { checkNotAnInput, writeWhole } from '../platform/node/files.ts';
import { Problem } from '../problem.ts';
import { inTerminal } from './terminal.ts';

interface ProfileFlags extends Omit<ProfileRequest, 'columns'> {
  out: string;
  human?: string;
  machine?: string;
  columns?: string;
}

function readColumn(item: string): [string, string | null] {
  const [name, column] = item.split('=').map((part) => part.trim());
  const role = PAIR_ROLES.find((role) => role === name.toLowerCase());
  if (role && column) return [role, column.toLowerCase() === 'none' ? null : column];
  throw new Problem(
    `--columns has "${item}"; write each as ROLE=COLUMN, with the roles ${PAIR_ROLES.join(', ')}.`,
  );
}

export async function profileCommand(path: string | undefined, flags: ProfileFlags) {
  const inputs = [path, flags.human, flags.machine].filter((file) => file !== undefined);
  await checkNotAnInput(flags.out, inputs);
  const columns = Object.fromEntries(flags.columns?.split(',').map(readColumn) ?? []);
  const { bytes, warnings } = await inTerminal(profile, { ...flags, pairs: path, columns });
  await writeWhole(flags.out, bytes);
  for (const warning of warnings) console.error(`Warning: ${warning}`);
}
