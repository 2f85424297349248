<script setup lang="ts">
import { useEventListener, useTimeoutFn } from '@vueuse/core'
import { computed, type Ref, shallowRef, useTemplateRef, watch } from 'vue'
import type { GameView } from '@core/engine/shared/view'
import type { PlayerInfo } from '@core/party/shared/view'
import { t } from '@renderer/locales/i18n'
import { isPerson } from '@renderer/session/players'
import { useSound } from '@renderer/session/useSound'
import { useVisit } from '@renderer/session/visit'
import { frontDialog, giveFocus, useKeyboardInUse } from '@renderer/ui/gestures/focus'
import { useAnnouncement } from '@renderer/ui/notices'
import CutInDialog from './CutInDialog.vue'

/** Longer than the gap in any double tap, and shorter than it takes to hand a screen over. */
const QUIET_MS = 500

const props = defineProps<{ view: GameView; players: PlayerInfo[]; next?: PlayerInfo }>()

const visit = useVisit()
const sound = useSound()
const isKeyboardInUse = useKeyboardInUse()
const liftButton = useTemplateRef('liftButton')
const isSettled = useSettled(() => props.next?.id)
const isAskingWho = shallowRef(false)
const call = computed(() => (props.next ? t('pass.to', { name: props.next.name }) : ''))

/** Everyone who might be able to, since naming those who can would show what they hold. */
const mayCutIn = computed(() => {
  const { rules, pile, turn, places, picking } = props.view
  if (!rules.cutIn || pile.length === 0 || picking) return []
  return props.players.filter((player, seat) => isPerson(player) && seat !== turn && !places.includes(seat))
})

function lift(): void {
  if (isSettled.value && props.next) void visit.ask({ type: 'curtain', player: props.next.id })
}

async function askWhoCutsIn(): Promise<void> {
  isAskingWho.value = await visit.ask({ type: 'curtain', player: null, hold: true })
}

function answer(player: number | null): void {
  isAskingWho.value = false
  void visit.ask({ type: 'curtain', player })
}

useAnnouncement(() => call.value)
watch(
  liftButton,
  (button) => {
    if (!button) return
    sound('yourTurn', 300)
    if (isKeyboardInUse.value && !frontDialog()) giveFocus(button)
  },
  { flush: 'post' },
)

/** Whether every finger and key has been at rest since `subject` last changed, so that a press is meant for it. */
function useSettled(subject: () => unknown): Ref<boolean> {
  const isSettled = shallowRef(false)
  const quiet = useTimeoutFn(() => (isSettled.value = true), QUIET_MS)
  const capture = { capture: true }

  watch(subject, () => {
    isSettled.value = false
    quiet.start()
  })
  useEventListener('pointerdown', quiet.stop, capture)
  useEventListener('keydown', ({ key }) => ['Enter', ' '].includes(key) && quiet.stop(), capture)
  useEventListener(['pointerup', 'pointercancel', 'keyup'], () => quiet.start(), capture)
  return isSettled
}
</script>

<template>
  <section class="curtain" :aria-label="t('pass.curtain')">
    <template v-if="next">
      <h2>{{ call }}</h2>
      <button
        ref="liftButton"
        type="button"
        class="button primary"
        data-action="curtain"
        :aria-disabled="!isSettled"
        @click="lift"
      >
        {{ t('pass.show') }}
      </button>
    </template>
    <p v-else>{{ t('pass.watch') }}</p>
    <button v-if="mayCutIn.length > 0" type="button" class="button cut-in" data-urgent @click="askWhoCutsIn">
      {{ t('table.cutIn') }}
    </button>
    <CutInDialog v-if="isAskingWho" :people="mayCutIn" @answer="answer" />
  </section>
</template>

<style scoped>
.curtain {
  position: relative;
  z-index: 4;
  display: flex;
  flex-direction: column;
  align-items: center;
  justify-content: center;
  gap: 0.6rem;
  min-width: 0;
  padding: 0.7rem 0.6rem;
  border-top: 0.3rem solid var(--brass);
  border-radius: 0.3rem 0.3rem 1rem 1rem;
  background:
    repeating-linear-gradient(
      90deg,
      var(--shade),
      transparent 0.7rem,
      transparent 1.1rem,
      var(--shade) 1.8rem
    ),
    var(--claret);
  box-shadow: 0 0.4rem 1.2rem var(--shade);
  text-align: center;
  grid-area: corner;
}

h2 {
  display: -webkit-box;
  max-width: 100%;
  overflow: hidden;
  font-size: 1.25rem;
  overflow-wrap: break-word;
  -webkit-box-orient: vertical;
  -webkit-line-clamp: 2;
}

p {
  font-weight: 650;
}

[data-shape='wide'] .curtain {
  font-size: 1.2rem;
}

[data-shape='wide'] h2 {
  font-size: 1.7rem;
}

/* A narrow column, with height to spare. */
[data-shape='flat'] h2 {
  font-size: 1.1rem;
  -webkit-line-clamp: 4;
}

[data-shape='flat'] .button {
  padding: 0.3rem 0.6rem;
}

/* One height whoever is called, so that the table above stays still. */
[data-shape='tall'] .curtain {
  flex-flow: row wrap;
  align-content: center;
  gap: 0.3rem 0.6rem;
  min-height: 5.2rem;
  padding-block: 0 0.2rem;
}

[data-shape='tall'] h2,
[data-shape='tall'] p {
  width: 100%;
  -webkit-line-clamp: 1;
}
</style>
