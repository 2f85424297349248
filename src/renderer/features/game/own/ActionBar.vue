<script setup lang="ts">
import { computed } from 'vue'
import type { GameView, Offer } from '@core/engine/shared/view'
import { t } from '@renderer/locales/i18n'
import AppIcon from '@renderer/ui/AppIcon.vue'
import IconButton from '@renderer/ui/IconButton.vue'
import { useMoveInput } from './useMoveInput'

const props = defineProps<{ view: GameView; offer: Offer; live: boolean }>()

const moveInput = useMoveInput()
const { draft, isComplete, begin, cancel, finish } = moveInput.arranging
const mayDraw = computed(
  () => (props.view.rules.chanceDraw || props.view.rules.chanceFlip) && props.view.deck > 0,
)
</script>

<template>
  <div class="actions" :class="{ three: mayDraw && offer.arrange && !draft }">
    <template v-if="draft">
      <button
        type="button"
        class="button primary"
        data-action="ready"
        :aria-disabled="!isComplete"
        @click="finish"
      >
        {{ t('table.ready') }}
      </button>
      <IconButton
        v-if="view.phase === 'play'"
        icon="close"
        outlined
        data-action="cancel"
        :label="t('app.cancel')"
        @click="cancel"
      />
    </template>
    <template v-else-if="view.phase === 'play' && offer.whyNot.pickUp !== 'alreadyOut'">
      <button
        v-if="mayDraw"
        type="button"
        class="button"
        :class="{ primary: offer.draw && offer.play.length === 0 }"
        data-action="draw"
        :aria-disabled="!live || !offer.draw"
        @click="moveInput.draw"
      >
        {{ t('table.draw') }}
      </button>
      <button
        type="button"
        class="button"
        :class="{ primary: offer.pickUp && offer.play.length === 0 && !offer.flip && !offer.draw }"
        data-action="pickUp"
        :aria-disabled="!live || !offer.pickUp"
        @click="live && moveInput.pickUp()"
      >
        {{ t('table.pickUp') }}
      </button>
      <button
        v-if="offer.arrange"
        type="button"
        class="button rearrange"
        data-action="rearrange"
        @click="begin"
      >
        <AppIcon name="swap" />{{ t('table.rearrange') }}
      </button>
    </template>
  </div>
</template>

<style scoped>
.actions {
  position: relative;
  z-index: 2;
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  align-content: center;
  justify-content: center;
  gap: 0.25rem;
  grid-area: actions;
}

[data-shape='wide'] .actions {
  justify-content: flex-start;
  gap: 0.5rem;
  padding-left: 1.25rem;
  font-size: 1.1rem;
}

:root:not([data-shape='wide']) .button:not(.round) {
  flex: 1 0 auto;
  max-width: 8rem;
  padding: 0 0.25rem;
}

[data-shape='wide'] .button:not(.round) {
  padding: 0 0.9em;
}

/* On a phone the word goes under the arrows, so that three buttons share a row. */
:root:not([data-shape='wide']) .actions .button.rearrange {
  flex-direction: column;
  flex-grow: 0;
  gap: 0;
  border-radius: 0.8rem;
  font-size: 0.75rem;
}

[data-shape='tall']:not(:lang(en)) .actions.three .button {
  padding: 0 0.15rem;
  font-size: 0.82rem;
}

[data-shape='tall']:not(:lang(en)) .actions.three .button.rearrange {
  font-size: 0.66rem;
}
</style>
