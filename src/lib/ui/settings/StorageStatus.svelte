<script lang="ts">
  import { install } from '$lib/device/install.svelte';
  import { offline } from '$lib/device/offline.svelte';
  import { persistence } from '$lib/device/persistence.svelte';

  const OFFLINE = {
    preparing: 'Getting ready for offline use…',
    ready: 'Ready for offline use.',
    failed: 'Not yet able to work offline. Open the app again when you have a signal.',
    unsupported: 'Offline use needs an https address.',
  };
</script>

<div class="panel stack" role="status">
  <p class={{ good: offline.state === 'ready' }}>{OFFLINE[offline.state]}</p>
  <small>
    {persistence.granted
      ? 'Persistent storage is granted: the browser will not clear your characters by itself.'
      : 'Persistent storage is not granted, so the browser may clear your characters when it needs room. Installing the app helps. Keep a backup.'}
  </small>
</div>
{#if install.offered}
  <button class="button" onclick={() => install.prompt()}>Install to the home screen</button>
{/if}
