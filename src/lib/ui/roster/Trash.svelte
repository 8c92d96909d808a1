<script lang="ts">
  import { library } from '$lib/store/library.svelte';
  import { dialogs } from '../kit/dialogs.svelte';
  import DeleteForGood from './DeleteForGood.svelte';

  const trashed = $derived([...library.rows.values()].filter((row) => row.trashed));
</script>

{#if trashed.length}
  <h2 class="heading">Trash</h2>
  {#each trashed as { key, facts } (key)}
    <div class="row">
      <span class="grow">{facts.name}</span>
      <span class="wrap">
        <button
          class="chip"
          aria-label="Restore {facts.name}"
          onclick={() => library.write({ key, patch: { trashed: undefined } })}
        >
          Restore
        </button>
        <button
          class="chip hurt"
          aria-label="Delete {facts.name} for good"
          onclick={() => dialogs.open(DeleteForGood, { key, name: facts.name })}
        >
          Delete
        </button>
      </span>
    </div>
  {/each}
{/if}
