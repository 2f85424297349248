<script setup lang="ts">
import type { ChallengeKind } from '@core/party/shared/policy'
import { t } from '@renderer/locales/i18n'
import { useNavigation } from '@renderer/session/navigation'
import { useChallenge } from './useChallenge'

const props = defineProps<{ kind: ChallengeKind }>()

const navigation = useNavigation()
const { play } = useChallenge(props.kind)
</script>

<template>
  <button type="button" class="button" @click="navigation.giveUp(kind)">{{ t('challenge.giveUp') }}</button>
  <button type="button" class="button primary" data-safe @click="play()">{{ t('challenge.resume') }}</button>
</template>
