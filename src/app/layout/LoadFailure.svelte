<script lang="ts">
  import Notice from './Notice.svelte';
</script>

<Notice tone="danger">This part could not be loaded; check your connection and reload.</Notice>
