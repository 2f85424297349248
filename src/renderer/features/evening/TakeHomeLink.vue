<script setup lang="ts">
import { computed } from 'vue'
import { linkWithRules } from '@core/rules/rules-link'
import { t } from '@renderer/locales/i18n'
import { publicAddress } from '@renderer/session/addresses'
import { hasHomeScreen } from '@renderer/session/platform'
import { useTelevision } from '@renderer/session/television'
import { useVisit } from '@renderer/session/visit'

const visit = useVisit()
const television = useTelevision()
const address = publicAddress('web-game')
/** Whoever has a home screen has the whole game already. */
const link = computed(
  () =>
    address &&
    visit.table &&
    !hasHomeScreen &&
    !television.isShown &&
    linkWithRules(address, visit.table.rules),
)
</script>

<template>
  <a v-if="link" class="button" :href="link" target="_blank" rel="noopener noreferrer">{{
    t('web.takeHome')
  }}</a>
</template>

<style scoped>
a {
  text-decoration: none;
}
</style>
