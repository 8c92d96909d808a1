<script lang="ts">
  const { label, onclick }: { label: string; onclick: () => unknown } = $props();
</script>

<button class="add" {onclick}><b aria-hidden="true">+</b> {label}</button>
