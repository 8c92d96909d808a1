<script lang="ts">
  import { dialogs } from './dialogs.svelte';
  import Keypad from './Keypad.svelte';

  interface Props {
    title: string;
    hint: string;
    signed?: boolean;
    done: (value: number) => unknown;
    /** Offered when there is a value to take away. */
    clear?: () => unknown;
  }

  const { title, hint, signed, done, clear }: Props = $props();
  let digits = $state('');
  const ready = $derived(/\d/.test(digits));

  function finish(then: () => unknown) {
    then();
    dialogs.close();
  }

  const enter = () => ready && finish(() => done(Number(digits)));
</script>

<Keypad {title} bind:digits extra={signed ? '-' : undefined} onenter={enter}>
  <p class="dim">{hint}</p>
  {#snippet footer()}
    {#if clear}<button class="button" onclick={() => finish(clear)}>Clear</button>{/if}
    <button class="button solid" disabled={!ready} onclick={enter}>Enter</button>
  {/snippet}
</Keypad>
