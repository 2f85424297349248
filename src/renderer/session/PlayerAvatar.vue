<script setup lang="ts">
import { computed, inject } from 'vue'
import type { Expression } from '@core/party/shared/characters'
import type { PlayerInfo } from '@core/party/shared/view'
import CharacterArt from '@renderer/cards/CharacterArt.vue'
import { useCharacterArt } from '@renderer/cards/useCharacterArt'
import { t } from '@renderer/locales/i18n'
import AppIcon from '@renderer/ui/AppIcon.vue'
import { characterOf, foolTitle, initialOf, IS_REPLAY } from './characters'
import { useVisit } from './visit'

const props = withDefaults(
  defineProps<{
    player: Pick<PlayerInfo, 'id' | 'name' | 'level' | 'character'> &
      Partial<Pick<PlayerInfo, 'away' | 'cover' | 'assisted'>>
    expression?: Expression
    /** Left out, it is worn by the live table's latest loser. */
    hat?: boolean
  }>(),
  { expression: undefined, hat: undefined },
)

const visit = useVisit()
const art = useCharacterArt()
const isReplay = inject(IS_REPLAY, false)
const character = computed(() => characterOf(props.player))
const hasHat = computed(() => props.hat ?? (!isReplay && visit.table?.evening.fool === props.player.id))
const title = computed(() => (visit.table ? foolTitle(visit.table) : t('character.fool')))
const isBotPlaying = computed(() => props.player.level !== null || Boolean(props.player.cover))
/** Steps of the golden angle keep neighbours' hues far apart. */
const hue = computed(() => (props.player.id * 137.5 + 250) % 360)
const initial = computed(() => initialOf(props.player.name))
</script>

<template>
  <span
    class="avatar"
    :class="{ away: player.away, bot: isBotPlaying, covered: player.cover }"
    :style="{ '--hue': hue }"
    :data-player="player.id"
  >
    <span class="disc" :data-character="character" aria-hidden="true">
      <CharacterArt v-if="character && art" :character="character" :expression="expression" />
      <template v-else-if="player.name || !character">{{ initial }}</template>
    </span>
    <span v-if="isBotPlaying" class="bot-mark"><AppIcon name="bot" /></span>
    <span
      v-else-if="player.assisted"
      class="assisted"
      role="img"
      :aria-label="t('lobby.assisted')"
      :title="t('lobby.assisted')"
    >
      <AppIcon name="tip" />
    </span>
    <span v-if="hasHat" class="hat" role="img" :aria-label="t('character.wearsHat', { title })">
      <CharacterArt />
    </span>
  </span>
</template>

<style scoped>
.avatar {
  position: relative;
  display: inline-block;
  flex: none;
  width: 2em;
  height: 2em;
  border-radius: 50%;
  vertical-align: middle;
}

.disc {
  display: grid;
  width: 100%;
  height: 100%;
  overflow: hidden;
  border-radius: 50%;
  background: hsl(var(--hue), 62%, 76%);
  box-shadow: 0 0 0 0.05em var(--brass);
  color: var(--ink);
  font-family: var(--font-display);
  font-weight: 700;
  line-height: 1;
  place-items: center;
  text-transform: uppercase;
}

.disc svg,
.hat svg {
  display: block;
  width: 100%;
  height: 100%;
}

.bot .disc {
  box-shadow: 0 0 0 0.05em var(--mist);
}

.away .disc {
  border: calc(0.03em + 1px) dashed var(--mist);
  background: var(--night);
  box-shadow: none;
  color: var(--mist);
}

.away .disc svg {
  border-radius: 50%;
  filter: grayscale(1);
  opacity: 0.65;
}

/* On the shoulder, clear of every face. It shrinks in proportion as the avatar grows. */
.bot-mark,
.assisted {
  position: absolute;
  bottom: -0.15rem;
  left: -0.15rem;
  width: calc(0.4em + 0.27rem);
  height: calc(0.4em + 0.27rem);
  border-radius: 28%;
  background: var(--mist);
  box-shadow: 0 0 0 1px var(--night);
  color: var(--ink);
}

.covered .bot-mark {
  background: var(--ember);
}

.assisted {
  background: var(--brass);
}

.bot-mark .icon,
.assisted .icon {
  display: block;
  width: 100%;
  height: 100%;
  stroke-width: 2.3;
}

.hat {
  position: absolute;
  top: -40%;
  left: -10%;
  width: 120%;
  height: 60%;
  pointer-events: none;
}
</style>
