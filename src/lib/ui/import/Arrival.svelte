<script lang="ts">
  import type { SvelteSet } from 'svelte/reactivity';
  import type { Choice } from '$lib/files/merge-plan';
  import { isCreation, isMark, type Change } from '$lib/log/change';
  import type { Facts } from '$lib/rules/facts';
  import { deriveSheet } from '$lib/rules/sheet';
  import { dotted, minus, sameName } from '$lib/rules/words';
  import type { Arrival } from '$lib/store/import';
  import { library } from '$lib/store/library.svelte';
  import Options from '../kit/Choice.svelte';
  import Fold from '../kit/Fold.svelte';
  import Switch from '../kit/Switch.svelte';
  import { when } from '../kit/time';

  interface Props {
    arrival: Arrival;
    /** The changes dropped, and the choices that go the other way. */
    overruled: SvelteSet<Change | Choice>;
  }

  const { arrival, overruled }: Props = $props();
  const { parcel, row, plan } = $derived(arrival);
  const PAGE = 20;
  const FEW = 6;

  let shown = $state(PAGE);
  const droppable = $derived(
    plan?.added.changes
      .filter(
        (change) =>
          plan.droppable.has(change.id) && !isCreation(change) && !change.ops.every(isMark),
      )
      .reverse() ?? [],
  );
  const nameInUse = $derived(
    !row && library.list(parcel.kind).some(({ facts }) => sameName(facts.name, parcel.facts.name)),
  );
  const sheet = $derived(!row && parcel.kind === 'character' && deriveSheet(parcel.facts as Facts));
  const overrule = (what: Change | Choice, on: boolean) => overruled[on ? 'add' : 'delete'](what);
</script>

{#snippet changes()}
  <div>
    {#each droppable.slice(0, shown) as change (change.id)}
      <Switch
        label={change.label}
        hint={overruled.has(change)
          ? 'Dropped'
          : `${when('day', change.at)}, ${when('clock', change.at)}`}
        on={!overruled.has(change)}
        onchange={(on) => overrule(change, !on)}
      />
    {/each}
    {#if droppable.length > shown}<button class="chip" onclick={() => (shown += 5 * PAGE)}>
        Show older
      </button>{/if}
  </div>
{/snippet}

<section class="panel stack">
  <h3>{row?.facts.name ?? parcel.facts.name}</h3>
  {#if sheet}<small>
      {dotted(sheet.summary, `${minus(sheet.currentHp)} / ${sheet.hp.total} hp`)}
    </small>{/if}
  <p>{plan?.summary ?? `New ${parcel.kind}.`}</p>
  {#if row?.trashed}<p>It comes back from the trash.</p>{/if}
  {#if nameInUse}<p class="notice">
      That name is already in use here. This will be a second, separate {parcel.kind}.
    </p>{/if}
  {#each parcel.warnings?.slice(0, PAGE) as warning, index (index)}<p class="notice grave">
      {warning}
    </p>{/each}

  {#each plan?.choices as choice (choice)}
    <Options
      label="{choice.name} was set on both sides. Keep:"
      options={['stays', 'loses'] as const}
      name={(side) => choice[side]}
      value={overruled.has(choice) ? 'loses' : 'stays'}
      onchange={(side) => overrule(choice, side === 'loses')}
    />
  {/each}

  {#if droppable.length > FEW}
    <Fold title="Choose changes to drop">{@render changes()}</Fold>
  {:else if droppable.length}
    <small>Switch off any that you recorded here too.</small>
    {@render changes()}
  {/if}
</section>

<style>
  h3 {
    font-size: 1.25rem;
  }
</style>
