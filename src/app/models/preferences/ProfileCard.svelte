<script lang="ts">
  import { profileName, type ProfileInfo } from '../../../counts/formats/profile-file.ts';
  import { formatCount, formatCounted } from '../../../text/format.ts';
  import { familyColour } from '../../../report/figures/palette.ts';

  let { profile }: { profile: ProfileInfo } = $props();

  const texts = $derived(
    profile.paired
      ? formatCounted(profile.machineDocuments, 'pair')
      : `${formatCount(profile.humanDocuments)} human and ${formatCount(profile.machineDocuments)} model texts, unpaired`,
  );
  const facts = $derived({
    Released: profile.released,
    Domain: profile.domain,
    Size: `${texts}; ${formatCount(profile.humanTokens)} human and ${formatCount(profile.machineTokens)} model words`,
    Source: profile.source,
    ...(profile.credit && { Credit: profile.credit }),
    ...(profile.caveats && { Caveats: profile.caveats }),
  });
</script>

<article aria-label={profileName(profile)} style:border-color={familyColour(profile.family)}>
  <h3>{profileName(profile)}</h3>
  <dl>
    {#each Object.entries(facts) as [term, fact] (term)}
      <dt>{term}</dt>
      <dd>{fact || 'Not known'}</dd>
    {/each}
  </dl>
</article>

<style>
  article {
    padding-top: 0.5rem;
    border-top: 3px solid;
    overflow-wrap: anywhere;
  }

  dl {
    display: grid;
    grid-template-columns: 4rem minmax(0, 1fr);
    gap: 0.15rem 0.5rem;
    margin: 0.35rem 0 0;
    font-size: 0.8rem;
  }

  dt {
    color: var(--muted);
  }
</style>
