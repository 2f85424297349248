<script setup lang="ts">
import { useElementSize } from '@vueuse/core'
import { computed, useTemplateRef } from 'vue'
import type { TableView } from '@core/party/shared/view'
import { t } from '@renderer/locales/i18n'
import { useVisit } from '@renderer/session/visit'
import { useShape } from '@renderer/ui/useShape'
import { galleryLayout, isCrowd } from './gallery-layout'
import GalleryPortrait from './GalleryPortrait.vue'

const props = defineProps<{ table: TableView }>()

const visit = useVisit()
const { rem } = useShape()
const { width, height } = useElementSize(useTemplateRef('space'))
const style = computed(() => {
  const hasHat = visit.shown.some(({ id }) => id === props.table.evening.fool)
  const layout = galleryLayout(visit.shown.length, width.value / rem.value, height.value / rem.value, hasHat)
  return { '--columns': layout.columns, '--diameter': `${layout.diameter}rem` }
})
</script>

<template>
  <div ref="space" class="gallery">
    <ul v-if="visit.shown.length > 0" :style="style" :aria-label="t('lobby.players')">
      <GalleryPortrait
        v-for="player in visit.shown"
        :key="player.id"
        :player="player"
        :table="table"
        :is-in-crowd="isCrowd(visit.shown.length)"
      />
    </ul>
    <p v-else class="quiet">{{ t('lobby.nobody') }}</p>
  </div>
</template>

<style scoped>
.gallery {
  position: relative;
  display: grid;
  flex: 1 1 0;
  place-items: center;
}

/* Out of the flow, so that the portraits cannot stretch the space that they are fitted to. */
ul {
  position: absolute;
  top: 0;
  left: 0;
  display: flex;
  flex-wrap: wrap;
  align-items: flex-end;
  width: 100%;
  height: 100%;
  place-content: center;
}

.portrait {
  width: calc(99.9% / var(--columns));
}

p {
  font: 700 2rem var(--font-display);
}
</style>
