<script setup lang="ts">
import { shallowRef } from 'vue'
import { t } from '@renderer/locales/i18n'
import { tableTitle } from '@renderer/session/tables'
import AppDialog from '@renderer/ui/AppDialog.vue'
import IconButton from '@renderer/ui/IconButton.vue'

defineProps<{ tables: number }>()
/** Null follows the action. */
const fixed = defineModel<number | null>({ required: true })

const isOpen = shallowRef(false)

function choose(table: number | null): void {
  fixed.value = table
  isOpen.value = false
}
</script>

<template>
  <IconButton
    icon="television"
    :outlined="fixed !== null"
    :label="t('television.choose')"
    @click="isOpen = true"
  />
  <AppDialog v-if="isOpen" :title="t('television.choose')" @close="isOpen = false">
    <div class="choices">
      <button
        v-for="table in [null, ...Array.from({ length: tables }, (_, index) => index + 1)]"
        :key="table ?? 0"
        type="button"
        class="button"
        :class="{ primary: table === fixed }"
        :aria-pressed="table === fixed"
        :data-safe="table === fixed || undefined"
        @click="choose(table)"
      >
        {{ table === null ? t('television.follow') : tableTitle(table) }}
      </button>
    </div>
  </AppDialog>
</template>

<style scoped>
.choices {
  display: grid;
  gap: 0.6rem;
  grid-template-columns: 1fr 1fr;
}

.button:first-child {
  grid-column: 1 / -1;
}
</style>
