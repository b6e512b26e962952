<script lang="ts">
  import Downloads from './Downloads.svelte';
  import { tableFormats } from './formats.ts';
  import type { TableData } from '../../text/table.ts';

  let { name, label, table }: { name: string; label?: string; table: () => TableData } = $props();
</script>

<Downloads {name} {label} formats={tableFormats(table)} />
