<script lang="ts">
  import { tick } from 'svelte';
  import { dialogs, leaveField } from './dialogs.svelte';

  /** Stays open while a field is refused, so that what was typed can be mended. */
  async function done({ currentTarget }: { currentTarget: HTMLElement }) {
    leaveField();
    await tick();
    const refused = currentTarget
      .closest('dialog')
      ?.querySelector<HTMLElement>('[aria-invalid="true"]');
    if (refused) refused.focus();
    else if (currentTarget.isConnected) dialogs.close();
  }
</script>

<button class="button solid" onclick={done}>Done</button>
