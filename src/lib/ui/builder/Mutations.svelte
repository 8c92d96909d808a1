<script lang="ts">
  import { rollMutation } from '$lib/catalog/mutation-table';
  import { randomKey } from '$lib/log/clock';
  import type { Campaign, MutationTable } from '$lib/rules/facts';
  import { dotted, listByName } from '$lib/rules/words';
  import FeatureList from '../editors/FeatureList.svelte';
  import type { Builder } from './builder.svelte';

  const { builder }: { builder: Builder } = $props();
  const { campaign } = $derived(builder);
  let result = $state('');

  function roll(table: MutationTable, from: Campaign) {
    const key = randomKey();
    builder.play(
      (roller) => rollMutation(table, from, key, roller),
      ([rolled]) =>
        (result = dotted(
          `Rolled ${rolled?.natural}`,
          rolled?.warning,
          builder.facts.features[key]?.name,
        )),
    );
  }
</script>

<FeatureList host={builder} kinds={['mutation']} />
{#if campaign}
  {#each listByName(campaign.tables) as table (table.key)}
    <button class="button roll" onclick={() => roll(table, campaign)}>Roll on {table.name}</button>
  {/each}
  <p aria-live="polite">{result}</p>
{/if}
