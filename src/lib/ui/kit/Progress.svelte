<script lang="ts">
  const { label }: { label: string } = $props();
</script>

<div class="slow" role="status">{label}<progress aria-label={label}></progress></div>

<style>
  progress {
    width: 100%;
    accent-color: var(--text);
  }
</style>
