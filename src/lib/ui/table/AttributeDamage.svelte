<script lang="ts">
  import { count } from '$lib/rules/actions/upkeep';
  import { ATTRIBUTE_NAMES, ATTRIBUTES } from '$lib/rules/attributes';
  import { capitalize } from '$lib/rules/words';
  import Stepper from '../kit/Stepper.svelte';
  import type { Player } from '../sheet/player.svelte';

  const { player }: { player: Player } = $props();
  const { facts, attributes } = $derived(player.sheet);
</script>

<div class="stack">
  {#each ATTRIBUTES as key (key)}
    {const name = $derived(`${capitalize(key)} damage`)}
    <div class="row">
      <span class="grow">
        {name}<small>{ATTRIBUTE_NAMES[key]} is now {attributes[key].score.total}</small>
      </span>
      <Stepper
        {name}
        value={facts.attributeDamage[key]}
        canLower={facts.attributeDamage[key] > 0}
        onstep={(step) => player.commit(count(facts, ['attributeDamage', key], name, step))}
      />
    </div>
  {/each}
</div>
