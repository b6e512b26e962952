import type { ProfileInfo } from '../../counts/formats/profile-file.ts';
import { formatCount } from '../../text/format.ts';
import type { TableData } from '../../text/table.ts';

export const profileTable = (profiles: ProfileInfo[]): TableData => ({
  columns: [
    { label: 'Profile' },
    { label: 'Texts', format: formatCount },
    ...['Released', 'Human side', 'Source and credit', 'Caveats'].map((label) => ({ label })),
  ],
  rows: profiles.map((profile) => [
    `${profile.model}, ${profile.prompt}`,
    profile.machineDocuments,
    profile.released ?? null,
    profile.domain ?? null,
    [profile.source, profile.credit].filter(Boolean).join('; '),
    profile.caveats ?? null,
  ]),
});
