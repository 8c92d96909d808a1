<script lang="ts">
  import { canCopy, canShare, copy, download, share, textFile } from '$lib/device/files';
  import { FILE_LIMITS, MAX_BYTES } from '$lib/files/format';
  import { toast } from '../kit/toast.svelte';

  const { name, text, onexport }: { name: string; text: string; onexport: () => void } = $props();
  // Made ahead of the tap, which `share` must follow at once.
  const file = $derived(textFile(name, text));

  function sent(message: string) {
    onexport();
    toast.say(message);
  }

  function refused(error: Error) {
    if (error.name !== 'AbortError')
      toast.refuse('The browser refused that. Try one of the other ways.');
  }

  function save() {
    download(file);
    sent(`Downloaded ${name}.`);
  }
</script>

{#if file.size > MAX_BYTES}
  <p class="notice" role="alert">
    That makes a file of over {FILE_LIMITS.megabytes} MB, which could not be imported. Export one sheet
    at a time, or send a copy.
  </p>
{:else}
  <div class="columns">
    {#if canShare(file)}
      <button class="button solid" onclick={() => share(file).then(() => sent('Shared.'), refused)}>
        Share
      </button>
    {/if}
    <button class={['button', { solid: !canShare(file) }]} onclick={save}>Download</button>
    {#if canCopy()}
      <button class="button" onclick={() => copy(text).then(() => sent('Copied.'), refused)}>
        Copy
      </button>
    {/if}
  </div>{/if}

<style>
  div {
    --least: 5.5rem;
  }
</style>
