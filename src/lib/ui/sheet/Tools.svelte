<script lang="ts">
  import { nextRound } from '$lib/rules/actions/upkeep';
  import { openLater } from '../app/later';
  import { toast } from '../kit/toast.svelte';
  import type { Player } from './player.svelte';

  const { player }: { player: Player } = $props();

  function endRound() {
    const edit = nextRound(player.sheet);
    player.commit(edit);
    toast.say(edit.label);
  }
</script>

<div class="columns">
  <button class="tile" onclick={() => openLater('ConditionsDialog', { player })}>Conditions</button>
  <button class="tile" onclick={endRound}>Next round</button>
  <button class="tile" onclick={() => openLater('SituationalDialog', { player })}>
    Next roll ±
  </button>
  <button class="tile" onclick={() => openLater('DiceDialog', { player })}>Dice</button>
  <button class="tile" onclick={() => openLater('HazardDialog', { player })}>Hazards</button>
  <button class="tile" onclick={() => openLater('RestDialog', { player })}>Rest</button>
</div>

<style>
  div {
    --least: max(5.75rem, 26%);
  }
</style>
