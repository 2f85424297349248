<script setup lang="ts">
import { computed } from 'vue'
import type { Picking } from '@core/engine/shared/view'
import { t } from '@renderer/locales/i18n'
import { useMoveInput } from '../own/useMoveInput'

/** Lies over an opponent's whole seat, so that their cards stay in view while they are chosen. */
const props = defineProps<{ seat: number; name: string; picking: Picking }>()

const { pickable, hinted, send } = useMoveInput()
const key = computed(() => pickable.value.indexOf(props.seat) + 1)
const isHinted = computed(() => {
  const move = hinted()
  return move?.type === 'pick' && move.player === props.seat
})
</script>

<template>
  <button
    type="button"
    class="pick"
    :class="{ hinted: isHinted }"
    data-action="pick"
    :aria-label="t(`table.pick.${picking}.label`, { name })"
    :aria-keyshortcuts="String(key)"
    @click="send({ type: 'pick', player: seat })"
  >
    <span class="tag bright"
      ><kbd>{{ key }}</kbd> {{ t(`table.pick.${picking}.tag`) }}</span
    >
  </button>
</template>

<style scoped>
.pick {
  position: absolute;
  z-index: 2;
  top: 0;
  left: 0;
  width: 100%;
  height: 100%;
  border: 0.14rem dashed var(--brass);
  border-radius: inherit;
  box-shadow: 0 0 0.8rem var(--brass-glow);
}

.hinted {
  border: 0.25rem solid var(--ivory);
}

.tag {
  position: absolute;
  bottom: -0.75em;
  left: 50%;
  font-size: 0.85em;
  transform: translateX(-50%);
}

kbd {
  font: inherit;
}

@media (hover: none) {
  kbd {
    display: none;
  }
}
</style>
