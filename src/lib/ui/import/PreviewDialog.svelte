<script lang="ts">
  import { SvelteSet } from 'svelte/reactivity';
  import type { Choice } from '$lib/files/choices';
  import { rulings } from '$lib/files/merge-plan';
  import type { Change } from '$lib/log/change';
  import { plural } from '$lib/rules/words';
  import { connection } from '$lib/store/connection.svelte';
  import { importAll, type Arrival as Arriving } from '$lib/store/import';
  import Dialog from '../kit/Dialog.svelte';
  import { dialogs } from '../kit/dialogs.svelte';
  import Progress from '../kit/Progress.svelte';
  import Arrival from './Arrival.svelte';
  import { importing } from './importing.svelte';

  const { arrivals }: { arrivals: Arriving[] } = $props();
  const overruled = new SvelteSet<Change | Choice>();
  let busy = $state(false);
  let problem = $state<string>();

  async function confirm() {
    if (busy) return;
    busy = true;
    const shown = dialogs.stack.at(-1);
    try {
      const results = await importAll(
        arrivals.map(({ parcel, plan }) => ({
          parcel,
          edits: plan ? rulings(plan, overruled) : [],
        })),
      );
      const imported = results.filter(({ created, step, restored }) => created || step || restored);
      const text = `Imported ${plural(imported.length, 'sheet')}.`;
      importing.done = imported.length ? { text, imported } : undefined;
      if (dialogs.stack.at(-1) === shown) dialogs.close();
    } catch (error) {
      problem = `Not imported: ${connection.explain(error)}. Nothing was changed.`;
    }
    busy = false;
  }
</script>

<Dialog title="What will happen">
  {#if problem}<p class="notice" role="alert">{problem}</p>{/if}
  {#each arrivals as arrival (arrival)}<Arrival {arrival} {overruled} />{/each}
  {#snippet footer()}
    {#if busy}<Progress label="Importing…" />{:else}<button class="button" onclick={dialogs.close}>
        Cancel
      </button>{/if}
    <button class="button solid" onclick={confirm}>Import</button>
  {/snippet}
</Dialog>
